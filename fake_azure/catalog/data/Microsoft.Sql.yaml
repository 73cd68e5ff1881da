shared:
  api_versions: ["2014-04-01", 2015-05-01-preview, 2017-03-01-preview, 2018-06-01-preview, 2020-11-01-preview,
                 2021-02-01-preview, 2023-08-01-preview]
types:
  locations/instanceFailoverGroups:
    provisioning_state: false
    commands: {failover: {status: 202, poll: both}}
  managedInstances: {commands: {failover: {status: 202, poll: both}}}
  managedInstances/administrators: {provisioning_state: false}
  managedInstances/azureADOnlyAuthentications: {provisioning_state: false}
  managedInstances/databases: {inherits_location: true, provisioning_state: false}
  managedInstances/databases/backupLongTermRetentionPolicies: {provisioning_state: false, put: {created: 200}}
  managedInstances/databases/backupShortTermRetentionPolicies:
    provisioning_state: false
    put: {created: 200}
    implicit: [default]
  managedInstances/encryptionProtector: {provisioning_state: false, put: {created: 200}, implicit: [current]}
  managedInstances/keys: {provisioning_state: false}
  managedInstances/securityAlertPolicies:
    provisioning_state: false
    put: {created: 200}
    implicit: [default]
  managedInstances/startStopSchedules: {provisioning_state: false}
  managedInstances/vulnerabilityAssessments: {provisioning_state: false}
  servers: {provisioning_state: false}
  servers/administrators: {provisioning_state: false}
  servers/azureADOnlyAuthentications: {provisioning_state: false}
  servers/connectionPolicies:
    inherits_location: true
    provisioning_state: false
    put: {created: 200}
    implicit: [default]
  servers/databases:
    inherits_location: true
    provisioning_state: false
    commands: {failover: {status: 202, poll: both}, import: {status: 202, poll: both}}
  servers/databases/backupLongTermRetentionPolicies:
    provisioning_state: false
    put: {created: 200}
    implicit: [default]
  servers/databases/backupShortTermRetentionPolicies:
    provisioning_state: false
    put: {created: 200}
    implicit: [default]
  servers/databases/extendedAuditingSettings: {provisioning_state: false, implicit: [default]}
  servers/databases/extensions: {}
  servers/databases/geoBackupPolicies:
    inherits_location: true
    provisioning_state: false
    implicit: [default]
  servers/databases/replicationLinks:
    provisioning_state: false
    put: {created: 200}
    commands: {failover: {status: 202, poll: both}}
  servers/databases/securityAlertPolicies:
    inherits_location: true
    provisioning_state: false
    implicit: [default]
  servers/databases/transparentDataEncryption:
    inherits_location: true
    provisioning_state: false
    implicit: [current]
  servers/databases/vulnerabilityAssessments/rules: {methods: [GET], implicit: ["*"]}
  servers/databases/vulnerabilityAssessments/rules/baselines: {provisioning_state: false, put: {created: 200}}
  servers/devOpsAuditingSettings: {provisioning_state: false, put: {created: 200}, implicit: [default]}
  servers/dnsAliases: {provisioning_state: false}
  servers/elasticPools:
    inherits_location: true
    provisioning_state: false
    commands: {failover: {status: 202, poll: both}}
  servers/encryptionProtector:
    inherits_location: true
    provisioning_state: false
    put: {created: 200}
    implicit: [current]
  servers/extendedAuditingSettings: {provisioning_state: false, put: {created: 200}, implicit: [default]}
  servers/failoverGroups:
    inherits_location: true
    provisioning_state: false
    commands: {failover: {status: 202, poll: both}}
  servers/firewallRules: {inherits_location: true, provisioning_state: false}
  servers/jobAgents: {inherits_location: true, provisioning_state: false}
  servers/jobAgents/credentials: {provisioning_state: false}
  servers/jobAgents/jobs: {provisioning_state: false, commands: {start: {status: 202, poll: both}}}
  servers/jobAgents/jobs/executions: {}
  servers/jobAgents/jobs/steps: {provisioning_state: false}
  servers/jobAgents/targetGroups: {provisioning_state: false}
  servers/keys: {inherits_location: true, provisioning_state: false}
  servers/outboundFirewallRules: {}
  servers/securityAlertPolicies: {provisioning_state: false, put: {created: 200}, implicit: [default]}
  servers/sqlVulnerabilityAssessments: {provisioning_state: false}
  servers/virtualNetworkRules: {provisioning_state: false}
  servers/vulnerabilityAssessments: {provisioning_state: false}
