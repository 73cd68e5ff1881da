shared:
  api_versions: ["2021-03-01"]
types:
  monitors: {}
  monitors/singleSignOnConfigurations: {}
  monitors/tagRules: {put: {created: 200}}
