shared:
  api_versions: ["2021-10-15", "2022-05-15", "2022-11-15", "2023-04-15", "2024-08-15", "2025-09-01",
                 "2025-10-15"]
types:
  cassandraClusters: {location_optional: true, delete: {status: 204}}
  cassandraClusters/dataCenters: {delete: {status: 204}}
  databaseAccounts:
    location_optional: true
    put: {created: 200}
    delete: {status: 204}
    actions:
      listConnectionStrings: {connectionStrings: []}
      listKeys:
        primaryMasterKey: "{key@primary}"
        primaryReadonlyMasterKey: "{key@primaryreadonly}"
        secondaryMasterKey: "{key@secondary}"
        secondaryReadonlyMasterKey: "{key@secondaryreadonly}"
    commands:
      readonlykeys:
        answer:
          primaryReadonlyMasterKey: "{key@primaryreadonly}"
          secondaryReadonlyMasterKey: "{key@secondaryreadonly}"
  databaseAccounts/cassandraKeyspaces:
    inherits_location: true
    provisioning_state: false
    put: {created: 200}
    delete: {status: 204}
  databaseAccounts/cassandraKeyspaces/tables:
    inherits_location: true
    provisioning_state: false
    put: {created: 200}
    delete: {status: 204}
  databaseAccounts/cassandraKeyspaces/tables/throughputSettings:
    inherits_location: true
    provisioning_state: false
    put: {created: 200}
    implicit: [default]
  databaseAccounts/cassandraKeyspaces/throughputSettings:
    inherits_location: true
    provisioning_state: false
    put: {created: 200}
    implicit: [default]
  databaseAccounts/gremlinDatabases:
    inherits_location: true
    provisioning_state: false
    put: {created: 200}
    delete: {status: 204}
  databaseAccounts/gremlinDatabases/graphs:
    inherits_location: true
    provisioning_state: false
    put: {created: 200}
    delete: {status: 204}
  databaseAccounts/gremlinDatabases/graphs/throughputSettings:
    inherits_location: true
    provisioning_state: false
    put: {created: 200}
    implicit: [default]
  databaseAccounts/gremlinDatabases/throughputSettings:
    inherits_location: true
    provisioning_state: false
    put: {created: 200}
    implicit: [default]
  databaseAccounts/mongodbDatabases:
    inherits_location: true
    provisioning_state: false
    put: {created: 200}
    delete: {status: 204}
  databaseAccounts/mongodbDatabases/collections:
    inherits_location: true
    provisioning_state: false
    put: {created: 200}
    delete: {status: 204}
  databaseAccounts/mongodbDatabases/collections/throughputSettings:
    inherits_location: true
    provisioning_state: false
    put: {created: 200}
    implicit: [default]
  databaseAccounts/mongodbDatabases/throughputSettings:
    inherits_location: true
    provisioning_state: false
    put: {created: 200}
    implicit: [default]
  databaseAccounts/mongodbRoleDefinitions: {provisioning_state: false, put: {created: 200}}
  databaseAccounts/mongodbUserDefinitions: {provisioning_state: false, put: {created: 200}}
  databaseAccounts/notebookWorkspaces: {provisioning_state: false, put: {created: 200}}
  databaseAccounts/services: {provisioning_state: false, put: {created: 200}}
  databaseAccounts/sqlDatabases:
    inherits_location: true
    provisioning_state: false
    put: {created: 200}
    delete: {status: 204}
  databaseAccounts/sqlDatabases/containers:
    inherits_location: true
    provisioning_state: false
    put: {created: 200}
    delete: {status: 204}
  databaseAccounts/sqlDatabases/containers/storedProcedures:
    inherits_location: true
    provisioning_state: false
    put: {created: 200}
    delete: {status: 204}
  databaseAccounts/sqlDatabases/containers/throughputSettings:
    inherits_location: true
    provisioning_state: false
    put: {created: 200}
    implicit: [default]
  databaseAccounts/sqlDatabases/containers/triggers:
    inherits_location: true
    provisioning_state: false
    put: {created: 200}
    delete: {status: 204}
  databaseAccounts/sqlDatabases/containers/userDefinedFunctions:
    inherits_location: true
    provisioning_state: false
    put: {created: 200}
    delete: {status: 204}
  databaseAccounts/sqlDatabases/throughputSettings:
    inherits_location: true
    provisioning_state: false
    put: {created: 200}
    implicit: [default]
  databaseAccounts/sqlRoleAssignments: {provisioning_state: false, put: {created: 200}}
  databaseAccounts/sqlRoleDefinitions: {provisioning_state: false, put: {created: 200}}
  databaseAccounts/tables:
    inherits_location: true
    provisioning_state: false
    put: {created: 200}
    delete: {status: 204}
  databaseAccounts/tables/throughputSettings:
    inherits_location: true
    provisioning_state: false
    put: {created: 200}
    implicit: [default]
  mongoClusters: {delete: {status: 204}, actions: {listConnectionStrings: {connectionStrings: []}}}
  mongoClusters/firewallRules: {delete: {status: 204}}
  mongoClusters/users: {delete: {status: 204}}
