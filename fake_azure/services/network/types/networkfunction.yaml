namespace: Microsoft.NetworkFunction
shared:
  api_versions: ["2022-11-01"]
types:
  azureTrafficCollectors: {}
  azureTrafficCollectors/collectorPolicies: {inherits_location: true}
