namespace: Microsoft.StorageSync
shared:
  api_versions: ["2020-03-01"]
types:
  storageSyncServices: {put: {created: 200}}
  storageSyncServices/syncGroups: {provisioning_state: false, put: {created: 200}}
  storageSyncServices/syncGroups/cloudEndpoints: {put: {created: 200}}
  storageSyncServices/syncGroups/serverEndpoints: {put: {created: 200}}
