shared:
  api_versions: ["2022-01-01", "2022-06-01", "2024-03-01", "2024-10-01", "2024-11-01", "2025-07-01"]
types:
  redis: {actions: {listKeys: {primaryKey: "{key@primary}", secondaryKey: "{key@secondary}"}}}
  redis/accessPolicies: {}
  redis/accessPolicyAssignments: {}
  redis/firewallRules: {provisioning_state: false}
  redis/linkedServers: {}
  redis/patchSchedules: {inherits_location: true, provisioning_state: false}
  redisEnterprise: {actions: {listSkusForScaling: {skus: []}}}
  redisEnterprise/databases:
    commands:
      flush: {status: 202, poll: both}
      forceLinkToReplicationGroup: {status: 202, poll: both}
      forceUnlink: {status: 202, poll: both}
    actions: {listKeys: {primaryKey: "{key@primary}", secondaryKey: "{key@secondary}"}}
  redisEnterprise/databases/accessPolicyAssignments: {delete: {status: 204}}
