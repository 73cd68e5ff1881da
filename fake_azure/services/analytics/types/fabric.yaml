namespace: Microsoft.Fabric
shared:
  api_versions: ["2023-11-01"]
types:
  capacities: {delete: {status: 204}}
