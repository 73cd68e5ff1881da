shared:
  api_versions: ["2021-06-01", 2021-06-01-preview]
types:
  privateLinkHubs: {location_optional: true}
  workspaces: {}
  workspaces/administrators: {provisioning_state: false, put: {created: 200}}
  workspaces/azureADOnlyAuthentications: {provisioning_state: false}
  workspaces/bigDataPools: {inherits_location: true, put: {created: 200}}
  workspaces/extendedAuditingSettings: {provisioning_state: false, put: {created: 200}}
  workspaces/firewallRules: {}
  workspaces/integrationRuntimes:
    provisioning_state: false
    put: {created: 200}
    actions: {listAuthKeys: {authKey1: "{key@authkey1}", authKey2: "{key@authkey2}"}}
  workspaces/keys: {provisioning_state: false, put: {created: 200}}
  workspaces/managedIdentitySqlControlSettings: {provisioning_state: false, implicit: [default]}
  workspaces/securityAlertPolicies: {provisioning_state: false, put: {created: 200}}
  workspaces/sqlAdministrators: {provisioning_state: false, put: {created: 200}}
  workspaces/sqlPools: {inherits_location: true, put: {created: 200}}
  workspaces/sqlPools/extendedAuditingSettings: {provisioning_state: false}
  workspaces/sqlPools/geoBackupPolicies: {inherits_location: true, provisioning_state: false}
  workspaces/sqlPools/securityAlertPolicies: {provisioning_state: false}
  workspaces/sqlPools/transparentDataEncryption: {inherits_location: true, provisioning_state: false}
  workspaces/sqlPools/vulnerabilityAssessments: {provisioning_state: false}
  workspaces/sqlPools/vulnerabilityAssessments/rules: {methods: [GET], implicit: ["*"]}
  workspaces/sqlPools/vulnerabilityAssessments/rules/baselines:
    provisioning_state: false
    put: {created: 200}
  workspaces/sqlPools/workloadGroups: {provisioning_state: false}
  workspaces/sqlPools/workloadGroups/workloadClassifiers: {provisioning_state: false}
  workspaces/vulnerabilityAssessments: {provisioning_state: false}
