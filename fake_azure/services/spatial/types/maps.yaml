namespace: Microsoft.Maps
shared:
  api_versions: ["2021-02-01", "2023-06-01"]
types:
  accounts:
    defaults: {properties: {disableLocalAuth: false}}
    computed: {properties.uniqueId: "{guid}"}
    actions: {listKeys: &keys {primaryKey: "{text:43@primary}", secondaryKey: "{text:43@secondary}"}}
    commands: {regenerateKey: {rotates: true, answer: *keys}}
  accounts/creators: {inherits_location: true}
