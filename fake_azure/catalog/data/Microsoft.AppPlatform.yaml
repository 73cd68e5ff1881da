shared:
  api_versions: [2023-05-01-preview, 2024-01-01-preview]
types:
  spring:
    location_optional: true
    commands: {disableApmGlobally: {status: 202, poll: both}, enableApmGlobally: {status: 202, poll: both}}
    actions: {listGloballyEnabledApms: {value: []}}
  spring/apiPortals: {}
  spring/apiPortals/domains: {provisioning_state: false}
  spring/apms: {delete: {status: 204}}
  spring/applicationAccelerators: {}
  spring/applicationAccelerators/customizedAccelerators: {delete: {status: 204}}
  spring/applicationLiveViews: {}
  spring/apps: {inherits_location: true, commands: {setActiveDeployments: {status: 202, poll: both}}}
  spring/apps/bindings: {provisioning_state: false}
  spring/apps/deployments: {}
  spring/apps/domains: {}
  spring/buildServices: {}
  spring/buildServices/agentPools: {}
  spring/buildServices/builders: {}
  spring/buildServices/builders/buildPackBindings: {}
  spring/certificates: {provisioning_state: false}
  spring/configServers: {put: {created: 200}, implicit: [default]}
  spring/configurationServices: {}
  spring/containerRegistries: {}
  spring/devToolPortals: {}
  spring/gateways: {}
  spring/gateways/domains: {provisioning_state: false}
  spring/gateways/routeConfigs: {}
  spring/monitoringSettings: {put: {created: 200}, implicit: [default]}
  spring/serviceRegistries: {}
  spring/storages: {provisioning_state: false}
