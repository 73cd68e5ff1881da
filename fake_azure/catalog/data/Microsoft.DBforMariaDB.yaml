shared:
  api_versions: ["2018-06-01"]
types:
  servers: {provisioning_state: false}
  servers/configurations: {provisioning_state: false}
  servers/databases: {provisioning_state: false}
  servers/firewallRules: {provisioning_state: false}
  servers/virtualNetworkRules: {provisioning_state: false}
