shared:
  api_versions: ["2022-05-01", "2025-12-01"]
types:
  netAppAccounts: {delete: {status: 204}}
  netAppAccounts/backupPolicies: {inherits_location: true}
  netAppAccounts/backupVaults: {inherits_location: true, delete: {status: 204}}
  netAppAccounts/backupVaults/backups: {delete: {status: 204}}
  netAppAccounts/capacityPools: {inherits_location: true, delete: {status: 204}}
  netAppAccounts/capacityPools/volumes:
    inherits_location: true
    delete: {status: 204}
    commands:
      authorizeReplication: {status: 202, poll: both}
      breakReplication: {status: 202, poll: both}
      deleteReplication: {status: 202, poll: both}
      poolChange: {status: 202, poll: both}
  netAppAccounts/capacityPools/volumes/snapshots: {inherits_location: true, put: {updated: 201}}
  netAppAccounts/capacityPools/volumes/volumeQuotaRules: {inherits_location: true}
  netAppAccounts/snapshotPolicies: {inherits_location: true}
  netAppAccounts/volumeGroups: {inherits_location: true, put: {updated: 201}}
