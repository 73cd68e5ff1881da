shared:
  api_versions: ["2022-04-01", "2025-07-01"]
types:
  backupVaults: {}
  backupVaults/backupInstances:
    commands:
      resumeBackups: {status: 202, poll: both}
      resumeProtection: {status: 202, poll: both}
      stopProtection: {status: 202, poll: both}
      suspendBackups: {status: 202, poll: both}
  backupVaults/backupPolicies: {provisioning_state: false, put: {created: 200}}
  resourceGuards: {put: {created: 200}}
