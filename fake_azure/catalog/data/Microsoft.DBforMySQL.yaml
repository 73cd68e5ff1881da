shared:
  api_versions: ["2017-12-01", "2020-01-01", "2021-05-01", "2022-01-01", "2023-12-30"]
types:
  flexibleServers: {provisioning_state: false, commands: {failover: {status: 202, poll: both}}}
  flexibleServers/administrators: {provisioning_state: false}
  flexibleServers/configurations: {provisioning_state: false, put: {created: 200}}
  flexibleServers/databases: {provisioning_state: false}
  flexibleServers/firewallRules: {provisioning_state: false}
  servers: {provisioning_state: false}
  servers/administrators: {provisioning_state: false, put: {created: 200}}
  servers/configurations: {provisioning_state: false, put: {created: 200}}
  servers/databases: {provisioning_state: false}
  servers/firewallRules: {provisioning_state: false}
  servers/keys: {provisioning_state: false, put: {created: 200}}
  servers/securityAlertPolicies: {provisioning_state: false, put: {created: 200}}
  servers/virtualNetworkRules: {provisioning_state: false}
