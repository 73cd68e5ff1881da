shared:
  api_versions: ["2022-07-01", "2024-03-01"]
types:
  monitors: {}
  monitors/tagRules: {}
