namespace: Microsoft.HybridCompute
shared:
  api_versions: ["2022-11-10", "2024-07-10"]
types:
  machines: {put: {created: 200}}
  machines/extensions:
    {inherits_location: true, put: {created: 200}, write_only: [properties.protectedSettings]}
  privateLinkScopes: {}
  privateLinkScopes/privateEndpointConnections: {put: {created: 200}}
