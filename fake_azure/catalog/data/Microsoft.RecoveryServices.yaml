shared:
  api_versions: ["2018-07-10", "2021-12-01", "2022-10-01", "2023-02-01", "2024-01-01", "2024-04-01",
                 "2024-10-01"]
types:
  vaults: {}
  vaults/backupconfig:
    inherits_location: true
    provisioning_state: false
    put: {created: 200}
    implicit: [vaultconfig]
  vaults/backupFabrics: {methods: [GET], implicit: ["*"]}
  vaults/backupFabrics/protectionContainers:
    inherits_location: true
    provisioning_state: false
    put: {created: 200}
    commands: {inquire: {status: 202}}
  vaults/backupFabrics/protectionContainers/protectedItems:
    inherits_location: true
    provisioning_state: false
    put: {created: 200}
  vaults/backupPolicies: {inherits_location: true, provisioning_state: false, put: {created: 200}}
  vaults/backupResourceGuardProxies:
    inherits_location: true
    provisioning_state: false
    put: {created: 200}
    commands: {unlockDelete: {}}
  vaults/backupstorageconfig:
    inherits_location: true
    provisioning_state: false
    put: {created: 200}
    patch: {updated: 204}
    implicit: [vaultStorageConfig, vaultstorageconfig]
  vaults/certificates: {provisioning_state: false, put: {created: 200}}
  vaults/replicationFabrics:
    inherits_location: true
    provisioning_state: false
    put: {created: 200}
    delete: {status: 204}
    commands: {remove: {status: 202, poll: both}}
  vaults/replicationFabrics/replicationNetworks: {methods: [GET], implicit: ["*"]}
  vaults/replicationFabrics/replicationNetworks/replicationNetworkMappings:
    inherits_location: true
    provisioning_state: false
    put: {created: 200}
    delete: {status: 204}
  vaults/replicationFabrics/replicationProtectionContainers:
    inherits_location: true
    provisioning_state: false
    put: {created: 200}
    commands: {remove: {status: 202, poll: both}}
  vaults/replicationFabrics/replicationProtectionContainers/replicationProtectedItems:
    inherits_location: true
    provisioning_state: false
    put: {created: 200}
    delete: {status: 204}
    commands: {remove: {status: 202, poll: both}}
  vaults/replicationFabrics/replicationProtectionContainers/replicationProtectionContainerMappings:
    inherits_location: true
    provisioning_state: false
    put: {created: 200}
    delete: {status: 204}
    commands: {remove: {status: 202, poll: both}}
  vaults/replicationFabrics/replicationRecoveryServicesProviders:
    provisioning_state: false
    put: {created: 200}
    delete: {status: 204}
    commands: {remove: {status: 202, poll: both}}
  vaults/replicationPolicies:
    inherits_location: true
    provisioning_state: false
    put: {created: 200}
    delete: {status: 204}
  vaults/replicationRecoveryPlans:
    inherits_location: true
    provisioning_state: false
    put: {created: 200}
    delete: {status: 204}
  vaults/replicationVaultSettings: {inherits_location: true, provisioning_state: false, put: {created: 200}}
