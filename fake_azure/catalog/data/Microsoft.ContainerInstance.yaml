shared:
  api_versions: ["2021-10-01", "2025-09-01"]
types:
  containerGroups: {location_optional: true}
