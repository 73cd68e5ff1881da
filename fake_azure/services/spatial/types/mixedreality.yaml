namespace: Microsoft.MixedReality
shared:
  api_versions: ["2021-01-01"]
types:
  spatialAnchorsAccounts:
    provisioning_state: false
    computed: {properties.accountId: "{guid}", properties.accountDomain: "{location}.mixedreality.azure.com"}
