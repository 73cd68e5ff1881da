namespace: Microsoft.DigitalTwins
shared:
  api_versions: ["2020-12-01", "2022-10-31", "2023-01-31"]
types:
  digitalTwinsInstances:
    defaults: {properties: {publicNetworkAccess: Enabled, privateEndpointConnections: []}}
    computed:
      # Azure abbreviates the region, as in `weu`.
      properties.hostName: "{name}.api.{location}.digitaltwins.azure.net"
      properties.createdTime: "{timestamp}"
  digitalTwinsInstances/endpoints:
    defaults: {properties: {authenticationType: KeyBased}}
    computed: {properties.createdTime: "{timestamp}"}
    write_only:
      - properties.accessKey1
      - properties.accessKey2
      - properties.connectionStringPrimaryKey
      - properties.connectionStringSecondaryKey
      - properties.primaryConnectionString
      - properties.secondaryConnectionString
      - properties.deadLetterSecret
  digitalTwinsInstances/timeSeriesDatabaseConnections:
    defaults: {properties: {adxTableName: AdtPropertyEvents, eventHubConsumerGroup: $Default}}
