shared:
  api_versions: ["2022-05-13"]
types:
  ledgers: {location_optional: true}
