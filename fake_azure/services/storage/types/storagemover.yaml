namespace: Microsoft.StorageMover
shared:
  api_versions: ["2023-03-01", "2025-07-01"]
types:
  storageMovers: {put: {created: 200}}
  storageMovers/agents: {put: {created: 200}}
  storageMovers/endpoints: {provisioning_state: false, put: {created: 200}}
  storageMovers/projects: {put: {created: 200}}
  storageMovers/projects/jobDefinitions: {put: {created: 200}}
