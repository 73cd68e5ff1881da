namespace: Microsoft.DevOpsInfrastructure
shared:
  api_versions: ["2025-09-20"]
types:
  pools: {delete: {status: 204}}
