namespace: Microsoft.IoTCentral
shared:
  api_versions: [2021-11-01-preview]
types:
  iotApps:
    patch: {updated: 202, poll: both}
    delete: {status: 204}
    defaults: {properties: {displayName: "{name}", publicNetworkAccess: Enabled}}
    computed: {properties.applicationId: "{guid}", properties.state: created}
