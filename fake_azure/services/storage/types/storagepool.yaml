namespace: Microsoft.StoragePool
shared:
  api_versions: ["2021-08-01"]
types:
  diskPools: {}
  diskPools/iscsiTargets: {}
