shared:
  api_versions: ["2021-07-01", "2021-12-01"]
types:
  accounts: {location_optional: true, actions: {listKeys: {}}}
