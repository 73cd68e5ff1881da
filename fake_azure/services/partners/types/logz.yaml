namespace: Microsoft.Logz
shared:
  api_versions: ["2020-10-01"]
types:
  monitors: {}
  monitors/accounts: {inherits_location: true}
  monitors/accounts/tagRules: {put: {created: 200}}
  monitors/tagRules: {put: {created: 200}}
