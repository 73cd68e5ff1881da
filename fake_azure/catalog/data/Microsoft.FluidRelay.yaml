shared:
  api_versions: ["2022-05-26"]
types:
  fluidRelayServers: {put: {created: 200}, actions: {listKeys: {key1: "{key@key1}", key2: "{key@key2}"}}}
