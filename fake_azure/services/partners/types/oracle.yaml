namespace: Oracle.Database
shared:
  api_versions: ["2025-09-01"]
types:
  autonomousDatabases:
    delete: {status: 204}
    computed: {properties.lifecycleState: Available}
    write_only: [properties.adminPassword]
  autonomousDatabases/autonomousDatabaseBackups: {delete: {status: 204}}
  cloudExadataInfrastructures: {delete: {status: 204}}
  cloudVmClusters: {delete: {status: 204}}
  exascaleDbStorageVaults:
    delete: {status: 204}
    computed: {properties.highCapacityDatabaseStorage: "{own:properties.highCapacityDatabaseStorageInput}"}
  resourceAnchors: {delete: {status: 204}}
