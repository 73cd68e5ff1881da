namespace: Microsoft.ContainerService
shared:
  api_versions: [2022-09-02-preview, 2023-02-02-preview, 2023-04-02-preview, "2024-04-01", "2025-03-01",
                 "2025-07-01", "2025-10-01"]
types:
  deploymentSafeguards:
    tracked: false
    delete: {status: 204}
    defaults: {properties: {podSecurityStandardsLevel: Privileged}}
  fleets: {}
  fleets/members: {}
  fleets/updateRuns: {computed: {properties.status.status.state: NotStarted}}
  fleets/updateStrategies: {}
  managedClusters:
    delete: {status: 204}
    defaults:
      sku: {name: Base, tier: Free}
      properties:
        enableRBAC: true
        supportPlan: KubernetesOfficial
        servicePrincipalProfile: {clientId: msi}
        powerState: {code: Running}
        oidcIssuerProfile: {enabled: false}
        networkProfile: {loadBalancerSku: standard, outboundType: loadBalancer, ipFamilies: [IPv4]}
    computed: {properties.resourceUID: "{hex:24}"}
    each:
      properties.aadProfile: {defaults: {tenantID: "{tenant}"}}
    read_only: [properties.agentPoolProfiles]
    write_only: [properties.servicePrincipalProfile.secret, properties.windowsProfile.adminPassword]
    commands:
      resetAADProfile: {status: 202, poll: both, stores: {properties.aadProfile: ""}}
      resetServicePrincipalProfile:
        {status: 202, poll: both, stores: {properties.servicePrincipalProfile.clientId: clientId}}
      start: {status: 202, poll: both, sets: {properties.powerState.code: Running}}
      stop: {status: 202, poll: both, sets: {properties.powerState.code: Stopped}}
    concealed: [properties.aadProfile.serverAppSecret]
  managedClusters/agentPools:
    delete: {status: 204}
    defaults:
      properties:
        type: VirtualMachineScaleSets
        mode: User
        osType: Linux
        osDiskType: Managed
        enableFIPS: false
        powerState: {code: Running}
  managedClusters/maintenanceConfigurations:
    provisioning_state: false
    put: {created: 200}
  managedClusters/trustedAccessRoleBindings: {delete: {status: 204}}
  snapshots: {provisioning_state: false}
