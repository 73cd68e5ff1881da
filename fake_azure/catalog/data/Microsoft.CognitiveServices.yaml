shared:
  api_versions: ["2022-10-01", "2025-06-01"]
types:
  accounts: {location_optional: true, actions: {listKeys: {key1: "{key@key1}", key2: "{key@key2}"}}}
  accounts/deployments: {}
  accounts/projects: {inherits_location: true}
  accounts/raiBlocklists: {provisioning_state: false, delete: {status: 204}}
  accounts/raiPolicies: {provisioning_state: false, delete: {status: 204}}
