namespace: Microsoft.Search
shared:
  api_versions: ["2022-09-01", "2025-05-01"]
types:
  searchServices:
    location: display
    defaults: {properties: {replicaCount: 1, partitionCount: 1, publicNetworkAccess: Enabled}}
    computed: {properties.status: running, properties.endpoint: "https://{lower_name}.search.windows.net"}
    actions:
      listAdminKeys: {primaryKey: "{text:52@primary}", secondaryKey: "{text:52@secondary}"}
      listQueryKeys: {value: [{key: "{text:52@query}"}]}
  searchServices/sharedPrivateLinkResources:
    put: {created: 200}
    delete: {status: 204}
    defaults: {properties: {status: Pending}}
