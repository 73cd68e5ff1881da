namespace: Microsoft.Kusto
shared:
  api_versions: ["2022-02-01", "2022-07-07", "2022-12-29", "2024-04-13"]
types:
  clusters:
    location: display
    defaults:
      properties: {state: Running, engineType: V3, publicIPType: IPv4, publicNetworkAccess: Enabled}
    computed:
      properties.uri: "https://{lower_name}.{location}.kusto.windows.net"
      properties.dataIngestionUri: "https://ingest-{lower_name}.{location}.kusto.windows.net"
    commands:
      start: {status: 202, poll: both, sets: {properties.state: Running}}
      stop: {status: 202, poll: both, sets: {properties.state: Stopped}}
  clusters/attachedDatabaseConfigurations:
    inherits_location: true
    computed: {properties.attachedDatabaseNames: ["{own:properties.databaseName}"]}
  clusters/databases: {defaults: {kind: ReadWrite}, computed: {properties.statistics.size: 0}}
  clusters/databases/dataConnections: {}
  clusters/databases/principalAssignments: &assignment {defaults: {properties: {tenantId: "{tenant}"}}}
  clusters/databases/scripts: {write_only: [properties.scriptContent, properties.scriptUrlSasToken]}
  clusters/managedPrivateEndpoints: {}
  clusters/principalAssignments: *assignment
