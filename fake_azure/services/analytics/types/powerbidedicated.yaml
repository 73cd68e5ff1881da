namespace: Microsoft.PowerBIDedicated
shared:
  api_versions: ["2021-01-01"]
types:
  capacities: {}
