shared:
  api_versions: ["2025-04-01"]
types:
  accounts: {}
