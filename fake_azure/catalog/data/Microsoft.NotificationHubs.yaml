shared:
  api_versions: ["2017-04-01", "2023-09-01"]
types:
  namespaces: {}
  namespaces/authorizationRules:
    provisioning_state: false
    put: {created: 200}
    actions:
      listKeys:
        keyName: "{name}"
        primaryConnectionString: "Endpoint=https://{top_name}.invalid/;SharedAccessKey={key@primary}"
        primaryKey: "{key@primary}"
        secondaryConnectionString: "Endpoint=https://{top_name}.invalid/;SharedAccessKey={key@secondary}"
        secondaryKey: "{key@secondary}"
  namespaces/notificationHubs:
    inherits_location: true
    provisioning_state: false
    commands: {pnsCredentials: {}}
  namespaces/notificationHubs/authorizationRules:
    inherits_location: true
    provisioning_state: false
    put: {created: 200}
    actions:
      listKeys:
        keyName: "{name}"
        primaryConnectionString: "Endpoint=https://{top_name}.invalid/;SharedAccessKey={key@primary}"
        primaryKey: "{key@primary}"
        secondaryConnectionString: "Endpoint=https://{top_name}.invalid/;SharedAccessKey={key@secondary}"
        secondaryKey: "{key@secondary}"
