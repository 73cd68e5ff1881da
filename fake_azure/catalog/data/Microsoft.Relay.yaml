shared:
  api_versions: ["2017-04-01", "2021-11-01"]
types:
  namespaces: {}
  namespaces/authorizationRules:
    created_with_parent: {RootManageSharedAccessKey: {properties: {rights: [Listen, Manage, Send]}}}
    inherits_location: true
    provisioning_state: false
    put: {created: 200}
    actions:
      listKeys:
        keyName: "{name}"
        primaryConnectionString: "Endpoint=sb://{top_name}.servicebus.windows.net/;SharedAccessKeyName={name};SharedAccessKey={key@primary}"
        primaryKey: "{key@primary}"
        secondaryConnectionString: "Endpoint=sb://{top_name}.servicebus.windows.net/;SharedAccessKeyName={name};SharedAccessKey={key@secondary}"
        secondaryKey: "{key@secondary}"
  namespaces/hybridConnections: {inherits_location: true, provisioning_state: false, put: {created: 200}}
  namespaces/hybridConnections/authorizationRules:
    inherits_location: true
    provisioning_state: false
    put: {created: 200}
    actions:
      listKeys:
        keyName: "{name}"
        primaryConnectionString: "Endpoint=sb://{top_name}.servicebus.windows.net/;SharedAccessKeyName={name};SharedAccessKey={key@primary}"
        primaryKey: "{key@primary}"
        secondaryConnectionString: "Endpoint=sb://{top_name}.servicebus.windows.net/;SharedAccessKeyName={name};SharedAccessKey={key@secondary}"
        secondaryKey: "{key@secondary}"
