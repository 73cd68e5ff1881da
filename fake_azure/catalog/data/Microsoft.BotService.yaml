shared:
  api_versions: [2021-05-01-preview, "2022-09-15"]
types:
  botServices: {location_optional: true}
  botServices/channels:
    inherits_location: true
    provisioning_state: false
    actions:
      listChannelWithKeys:
        setting: {extensionKey1: "{key@extensionkey1}", extensionKey2: "{key@extensionkey2}", sites: []}
  botServices/connections: {inherits_location: true}
