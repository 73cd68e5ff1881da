shared:
  api_versions: ["2022-05-01", "2025-06-01"]
types:
  workspaces: {location_optional: true, put: {created: 200}}
  workspaces/computes: {inherits_location: true, provisioning_state: false}
  workspaces/dataStores: {provisioning_state: false}
  workspaces/outboundRules: {provisioning_state: false, put: {created: 200}}
