shared:
  api_versions: ["2022-08-01", "2025-08-01"]
types:
  grafana: {location_optional: true}
  grafana/managedPrivateEndpoints: {inherits_location: true}
