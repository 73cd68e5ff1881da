namespace: Microsoft.DataFactory
shared:
  api_versions: ["2018-06-01"]
  put: {created: 200}
  # Clients take any unknown member of a dataset or linked service for one of the user's own.
  provisioning_state: false
types:
  factories:
    location_optional: true
    provisioning_state: true
    defaults: {tags: {}}
    computed: {properties.createTime: "{timestamp}", properties.version: "2018-06-01"}
  factories/credentials:
  factories/dataflows:
  factories/datasets:
  factories/globalParameters:
  factories/integrationRuntimes:
    actions:
      listAuthKeys: &auth_keys
        authKey1: "IR@{guid@runtime}@{top_name}@ServiceEndpoint={top_name}.{location}.datafactory.azure.net@{key@authkey1}"
        authKey2: "IR@{guid@runtime}@{top_name}@ServiceEndpoint={top_name}.{location}.datafactory.azure.net@{key@authkey2}"
    commands:
      regenerateAuthKey: {rotates: true, answer: *auth_keys}
      start: {status: 202, poll: both, sets: {properties.state: Started}}
      stop: {status: 202, poll: both, sets: {properties.state: Stopped}}
    read_only: [properties.state]
  factories/linkedservices:
  factories/managedVirtualNetworks:
    computed: {properties.vNetId: "{guid}", properties.alias: "{guid}"}
  factories/managedVirtualNetworks/managedPrivateEndpoints:
    provisioning_state: true
    defaults: {properties: {fqdns: []}}
    computed:
      properties.connectionState: {status: Pending, description: "", actionsRequired: ""}
      properties.isReserved: false
  factories/pipelines:
  factories/triggers:
    strict_api_versions: true
    defaults: {properties: {runtimeState: Stopped}}
    read_only: [properties.runtimeState]
    commands:
      start: {sets: {properties.runtimeState: Started}}
      stop: {sets: {properties.runtimeState: Stopped}}
