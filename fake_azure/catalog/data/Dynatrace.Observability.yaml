shared:
  api_versions: ["2023-04-27"]
types:
  monitors: {}
  monitors/tagRules: {}
