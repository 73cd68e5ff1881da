shared:
  api_versions: [2022-09-02-preview, 2023-02-02-preview, 2023-04-02-preview, "2024-04-01", "2025-03-01",
                 "2025-07-01", "2025-10-01"]
types:
  deploymentSafeguards: {tracked: false, delete: {status: 204}}
  fleets: {actions: {listCredentials: {kubeconfigs: []}}}
  fleets/members: {}
  fleets/updateRuns: {}
  fleets/updateStrategies: {}
  managedClusters:
    delete: {status: 204}
    actions: {listClusterAdminCredential: {kubeconfigs: []}, listClusterUserCredential: {kubeconfigs: []}}
    commands:
      resetAADProfile: {status: 202, poll: both}
      resetServicePrincipalProfile: {status: 202, poll: both}
  managedClusters/agentPools: {delete: {status: 204}}
  managedClusters/maintenanceConfigurations: {provisioning_state: false, put: {created: 200}}
  managedClusters/trustedAccessRoleBindings: {delete: {status: 204}}
  snapshots: {provisioning_state: false}
