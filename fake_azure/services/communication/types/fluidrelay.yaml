namespace: Microsoft.FluidRelay
shared:
  api_versions: ["2022-05-26"]
types:
  fluidRelayServers:
    put: {created: 200}
    computed:
      properties.frsTenantId: "{guid}"
      properties.fluidRelayEndpoints:
        ordererEndpoints: ["https://alfred.{location}.fluidrelay.azure.com"]
        storageEndpoints: ["https://historian.{location}.fluidrelay.azure.com"]
        serviceEndpoints: ["https://global.fluidrelay.azure.com"]
    actions: {listKeys: &keys {key1: "{hex:32@key1}", key2: "{hex:32@key2}"}}
    commands: {regenerateKey: {rotates: true, answer: *keys}}
