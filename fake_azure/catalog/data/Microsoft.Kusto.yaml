shared:
  api_versions: ["2022-02-01", "2022-07-07", "2022-12-29", "2024-04-13"]
types:
  clusters: {commands: {start: {status: 202, poll: both}, stop: {status: 202, poll: both}}}
  clusters/attachedDatabaseConfigurations: {inherits_location: true}
  clusters/databases: {}
  clusters/databases/dataConnections: {}
  clusters/databases/principalAssignments: {}
  clusters/databases/scripts: {}
  clusters/managedPrivateEndpoints: {}
  clusters/principalAssignments: {}
