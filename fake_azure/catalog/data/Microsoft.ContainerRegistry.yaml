shared:
  api_versions: [2019-06-01-preview, 2021-08-01-preview, "2023-07-01", "2025-11-01"]
types:
  registries:
    commands:
      generateCredentials: {status: 202, poll: both}
      scheduleRun:
        answer:
          properties:
            customRegistries: []
            imageUpdateTrigger: {images: []}
            outputImages: []
            updateTriggerToken: "{key@updatetriggertoken}"
    actions: {listCredentials: {passwords: []}}
  registries/agentPools: {inherits_location: true}
  registries/cacheRules: {delete: {status: 204}}
  registries/connectedRegistries: {}
  registries/credentialSets: {delete: {status: 204}}
  registries/replications: {inherits_location: true}
  registries/runs: {}
  registries/scopeMaps: {}
  registries/tasks: {inherits_location: true}
  registries/tokens: {}
  registries/webHooks: {inherits_location: true, actions: {getCallbackConfig: {}}}
