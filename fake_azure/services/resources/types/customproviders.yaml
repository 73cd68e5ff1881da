namespace: Microsoft.CustomProviders
shared:
  api_versions: [2018-09-01-preview]
types:
  resourceProviders: {}
