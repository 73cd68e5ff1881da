namespace: Microsoft.MachineLearningServices
shared:
  api_versions: ["2022-05-01", "2025-06-01"]
types:
  workspaces:
    location_optional: true
    put: {created: 200}
    defaults: {kind: Default, sku: {name: Basic, tier: Basic}}
    computed:
      properties.workspaceId: "{guid}"
      properties.discoveryUrl: "https://{location}.api.azureml.ms/discovery"
      properties.tenantId: "{tenant}"
  workspaces/computes: {inherits_location: true}
  workspaces/dataStores:
    provisioning_state: false
    defaults: {properties: {isDefault: false}}
    write_only: [properties.credentials.secrets]
  workspaces/outboundRules: {provisioning_state: false, put: {created: 200}}
