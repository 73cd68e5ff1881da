namespace: Microsoft.Workloads
shared:
  api_versions: ["2024-09-01"]
types:
  sapVirtualInstances: {delete: {status: 204}}
