shared:
  api_versions: ["2019-07-01", "2021-07-01"]
types:
  applicationDefinitions: {location_optional: true, provisioning_state: false}
  applications: {location_optional: true}
