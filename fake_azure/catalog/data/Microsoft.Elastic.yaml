shared:
  api_versions: ["2020-07-01", "2023-06-01"]
types:
  monitors: {}
  monitors/tagRules: {put: {created: 200}}
