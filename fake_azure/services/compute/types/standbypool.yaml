namespace: Microsoft.StandbyPool
shared:
  api_versions: ["2025-03-01"]
types:
  standbyVirtualMachinePools: {delete: {status: 204}}
