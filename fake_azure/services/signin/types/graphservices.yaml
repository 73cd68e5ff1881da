namespace: Microsoft.GraphServices
shared:
  api_versions: ["2023-04-13"]
types:
  accounts: {location_optional: true}
