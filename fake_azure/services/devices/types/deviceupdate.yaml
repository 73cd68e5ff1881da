namespace: Microsoft.DeviceUpdate
shared:
  api_versions: ["2022-10-01"]
types:
  accounts: {put: {updated: 201}}
  accounts/instances: {inherits_location: true, put: {updated: 201}}
