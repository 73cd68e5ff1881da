namespace: Microsoft.ExtendedLocation
shared:
  api_versions: ["2021-08-15"]
types:
  customLocations: {delete: {status: 204}}
