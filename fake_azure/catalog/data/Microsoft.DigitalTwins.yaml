shared:
  api_versions: ["2020-12-01", "2022-10-31", "2023-01-31"]
types:
  digitalTwinsInstances: {}
  digitalTwinsInstances/endpoints: {provisioning_state: false}
  digitalTwinsInstances/timeSeriesDatabaseConnections: {provisioning_state: false}
