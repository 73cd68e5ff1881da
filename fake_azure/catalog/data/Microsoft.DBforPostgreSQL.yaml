shared:
  api_versions: ["2017-12-01", "2020-01-01", "2021-06-01", "2022-11-08", "2022-12-01", "2025-08-01"]
types:
  flexibleServers:
    provisioning_state: false
    put: {created: 202, updated: 202, poll: both}
    patch: {updated: 202, poll: both}
    delete: {status: 204}
    commands: {restart: {status: 202, poll: both}}
  flexibleServers/administrators:
    provisioning_state: false
    put: {created: 202, updated: 202, poll: both}
    delete: {status: 204}
  flexibleServers/backups: {put: {created: 202, updated: 202, poll: both}, delete: {status: 204}}
  flexibleServers/configurations:
    provisioning_state: false
    put: {created: 202, updated: 202, poll: both}
    patch: {updated: 202, poll: both}
  flexibleServers/databases:
    provisioning_state: false
    put: {created: 202, updated: 202, poll: both}
    delete: {status: 204}
  flexibleServers/firewallRules:
    provisioning_state: false
    put: {created: 202, updated: 202, poll: both}
    delete: {status: 204}
  flexibleServers/virtualEndpoints:
    provisioning_state: false
    put: {created: 202, updated: 202, poll: both}
    patch: {updated: 202, poll: both}
    delete: {status: 204}
  serverGroupsv2: {}
  serverGroupsv2/coordinatorConfigurations: {}
  serverGroupsv2/firewallRules: {delete: {status: 204}}
  serverGroupsv2/nodeConfigurations: {}
  serverGroupsv2/roles: {delete: {status: 204}}
  servers: {provisioning_state: false}
  servers/administrators: {provisioning_state: false, put: {created: 200}}
  servers/configurations: {provisioning_state: false, put: {created: 200}}
  servers/databases: {provisioning_state: false}
  servers/firewallRules: {provisioning_state: false}
  servers/keys: {provisioning_state: false, put: {created: 200}}
  servers/securityAlertPolicies: {provisioning_state: false, put: {created: 200}, implicit: [default]}
  servers/virtualNetworkRules: {provisioning_state: false}
