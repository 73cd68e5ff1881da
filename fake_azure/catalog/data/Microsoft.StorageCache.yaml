shared:
  api_versions: ["2023-01-01", "2023-05-01", "2024-07-01"]
types:
  amlFilesystems: {}
  caches: {location_optional: true}
  caches/storageTargets: {inherits_location: true}
