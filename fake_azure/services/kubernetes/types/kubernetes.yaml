namespace: Microsoft.Kubernetes
shared:
  api_versions: ["2021-10-01", "2024-01-01"]
types:
  connectedClusters: {}
