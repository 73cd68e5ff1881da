shared:
  api_versions: ["2018-06-01"]
types:
  factories: {location_optional: true, put: {created: 200}}
  factories/credentials: {provisioning_state: false, put: {created: 200}}
  factories/dataflows: {put: {created: 200}}
  factories/datasets: {put: {created: 200}}
  factories/integrationRuntimes:
    put: {created: 200}
    commands:
      disableInteractiveQuery: {status: 202, poll: both}
      enableInteractiveQuery: {status: 202, poll: both}
      start: {status: 202, poll: both}
      stop: {status: 202, poll: both}
    actions: {getStatus: {}, listAuthKeys: {authKey1: "{key@authkey1}", authKey2: "{key@authkey2}"}}
  factories/linkedServices: {put: {created: 200}}
  factories/managedVirtualNetworks: {put: {created: 200}}
  factories/managedVirtualNetworks/managedPrivateEndpoints: {put: {created: 200}}
  factories/pipelines: {put: {created: 200}}
  factories/triggers:
    put: {created: 200}
    commands: {start: {status: 200, poll: both}, stop: {status: 200, poll: both}}
