namespace: Microsoft.AAD
shared:
  api_versions: ["2021-05-01"]
types:
  domainServices: {location_optional: true, delete: {status: 204}}
