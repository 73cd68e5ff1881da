namespace: Microsoft.AppPlatform
shared:
  api_versions: [2023-05-01-preview, 2024-01-01-preview]
types:
  spring:
    location_optional: true
    defaults: {sku: {name: S0}, properties: {zoneRedundant: false}}
    computed:
      properties.serviceId: "{hex:32}"
      properties.version: 3
      properties.powerState: Running
      properties.fqdn: "{lower_name}.azuremicroservices.io"
      properties.networkProfile.outboundIPs.publicIPs: ["{public_ip}", "{public_ip}"]
  spring/apiPortals: &published {defaults: {properties: {public: false, httpsOnly: false}}}
  spring/apiPortals/domains: {provisioning_state: false}
  spring/apms: {delete: {status: 204}, write_only: [properties.secrets]}
  spring/applicationAccelerators: {}
  spring/applicationAccelerators/customizedAccelerators: {delete: {status: 204}}
  spring/applicationLiveViews: {}
  spring/apps:
    inherits_location: true
    defaults:
      properties:
        public: false
        httpsOnly: false
        enableEndToEndTLS: false
        temporaryDisk: {sizeInGB: 5, mountPath: /tmp}
        persistentDisk: {sizeInGB: 0, mountPath: /persistent}
        ingressSettings:
          readTimeoutInSeconds: 300
          sendTimeoutInSeconds: 60
          sessionAffinity: None
          sessionCookieMaxAge: 0
          backendProtocol: Default
    computed: {properties.fqdn: "{parent:properties.fqdn}"}
  spring/apps/bindings: {provisioning_state: false, write_only: [properties.key]}
  spring/apps/deployments:
    defaults: {properties: {active: false, deploymentSettings: {resourceRequests: {cpu: "1", memory: 1Gi}}}}
    computed: {properties.status: Running}
  spring/apps/domains: {}
  spring/buildServices: {}
  spring/buildServices/agentPools: {}
  spring/buildServices/builders: {}
  spring/buildServices/builders/buildPackBindings: {}
  spring/certificates: {provisioning_state: false}
  spring/configServers: {put: {created: 200}, implicit: [default]}
  spring/configurationServices: {}
  spring/containerRegistries: {write_only: [properties.credentials.password]}
  spring/devToolPortals: {}
  spring/gateways: *published
  spring/gateways/domains: {provisioning_state: false}
  spring/gateways/routeConfigs: {}
  spring/monitoringSettings:
    put: {created: 200}
    implicit: [default]
    defaults: {properties: {traceEnabled: false}}
  spring/serviceRegistries: {}
  spring/storages: {provisioning_state: false, write_only: [properties.accountKey]}
