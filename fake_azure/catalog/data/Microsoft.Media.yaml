shared:
  api_versions: [2021-05-01-preview, "2021-11-01", "2022-07-01", "2022-08-01"]
types:
  mediaServices: {patch: {updated: 202, poll: both}}
  mediaServices/accountFilters: {provisioning_state: false}
  mediaServices/assets: {provisioning_state: false}
  mediaServices/assets/assetFilters: {provisioning_state: false}
  mediaServices/contentKeyPolicies:
    provisioning_state: false
    actions: {getPolicyPropertiesWithSecrets: {options: []}}
  mediaServices/liveEvents: {inherits_location: true, commands: {stop: {status: 202, poll: both}}}
  mediaServices/liveEvents/liveOutputs: {}
  mediaServices/streamingEndpoints:
    inherits_location: true
    commands: {scale: {status: 202, poll: both}, stop: {status: 202, poll: both}}
  mediaServices/streamingLocators: {provisioning_state: false, put: {updated: 201}}
  mediaServices/streamingPolicies: {provisioning_state: false, put: {updated: 201}}
  mediaServices/transforms: {provisioning_state: false}
  mediaServices/transforms/jobs: {provisioning_state: false, put: {updated: 201}, commands: {cancelJob: {}}}
  videoAnalyzers: {provisioning_state: false}
  videoAnalyzers/edgeModules: {provisioning_state: false}
