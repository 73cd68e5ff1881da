namespace: Microsoft.Media
shared:
  api_versions: [2021-05-01-preview, "2021-11-01", "2022-07-01", "2022-08-01"]
types:
  mediaServices:
    patch: {updated: 202, poll: both}
    defaults:
      properties:
        storageAuthentication: System
        encryption: {type: SystemKey}
        keyDelivery: {accessControl: {defaultAction: Allow}}
        publicNetworkAccess: Enabled
    computed: {properties.mediaServiceId: "{guid}"}
  mediaServices/accountFilters: {provisioning_state: false}
  mediaServices/assets:
    provisioning_state: false
    defaults: {properties: {container: "asset-{guid@asset}"}}
    computed: {properties.assetId: "{guid@asset}"}
  mediaServices/assets/assetFilters: {provisioning_state: false}
  mediaServices/contentKeyPolicies:
    provisioning_state: false
    computed: {properties.policyId: "{guid}"}
    actions:
      getPolicyPropertiesWithSecrets:
        policyId: "{own:properties.policyId}"
        description: "{own:properties.description}"
        options: "{own:properties.options}"
  mediaServices/liveEvents:
    inherits_location: true
    defaults: {properties: {resourceState: Stopped}}
    read_only: [properties.resourceState]
    commands:
      start: &start {status: 202, poll: both, sets: {properties.resourceState: Running}}
      stop: &stop {status: 202, poll: both, sets: {properties.resourceState: Stopped}}
  mediaServices/liveEvents/liveOutputs: {}
  mediaServices/streamingEndpoints:
    inherits_location: true
    defaults: {properties: {resourceState: Stopped}}
    read_only: [properties.resourceState]
    # Azure abbreviates the region, as in `euwe`.
    computed: {properties.hostName: "{lower_name}-{parent_name}-{location}.streaming.media.azure.net"}
    commands:
      scale: {status: 202, poll: both, stores: {properties.scaleUnits: scaleUnit}}
      start: *start
      stop: *stop
  mediaServices/streamingLocators:
    provisioning_state: false
    put: {updated: 201}
    defaults: {properties: {streamingLocatorId: "{guid}", endTime: "9999-12-31T23:59:59.9999999Z"}}
  mediaServices/streamingPolicies: {provisioning_state: false, put: {updated: 201}}
  mediaServices/transforms: {provisioning_state: false}
  mediaServices/transforms/jobs:
    provisioning_state: false
    put: {updated: 201}
    defaults: {properties: {state: Queued, priority: Normal}}
    read_only: [properties.state]
    commands: {cancelJob: {sets: {properties.state: Canceled}}}
  videoAnalyzers: {provisioning_state: false}
  videoAnalyzers/edgeModules: {provisioning_state: false}
