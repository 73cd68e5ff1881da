shared:
  api_versions: ["2021-05-01", "2021-06-01", "2024-04-01"]
types:
  clusters: {put: {created: 200}}
  managedClusters: {put: {created: 200}}
  managedClusters/nodeTypes: {put: {created: 200}}
