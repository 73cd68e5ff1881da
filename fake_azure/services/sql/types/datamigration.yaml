namespace: Microsoft.DataMigration
shared:
  api_versions: ["2018-04-19", "2021-06-30"]
types:
  services: {}
  services/projects: {inherits_location: true}
