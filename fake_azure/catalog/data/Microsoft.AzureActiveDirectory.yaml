shared:
  api_versions: [2021-04-01-preview]
types:
  b2cDirectories: {location_optional: true, provisioning_state: false, put: {updated: 201}}
