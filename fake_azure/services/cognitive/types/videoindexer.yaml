namespace: Microsoft.VideoIndexer
shared:
  api_versions: ["2025-04-01"]
types:
  accounts:
    defaults: {properties: {accountId: "{guid}", publicNetworkAccess: Enabled}}
    computed: {properties.accountName: "{name}", properties.tenantId: "{tenant}"}
