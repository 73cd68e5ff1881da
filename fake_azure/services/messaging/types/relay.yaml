namespace: Microsoft.Relay
shared:
  api_versions: ["2017-04-01", "2021-11-01"]
types:
  namespaces:
    computed:
      properties.serviceBusEndpoint: "https://{name}.servicebus.windows.net:443/"
      properties.metricId: "{subscription}:{lower_name}"
      properties.createdAt: "{timestamp}"
      properties.updatedAt: "{timestamp}"
      properties.status: Active
  namespaces/authorizationRules:
    <<: &child {inherits_location: true, provisioning_state: false, put: {created: 200}}
    created_with_parent: {RootManageSharedAccessKey: {properties: {rights: [Listen, Manage, Send]}}}
    actions:
      listKeys:
        keyName: "{name}"
        primaryConnectionString: "Endpoint=sb://{top_name}.servicebus.windows.net/;SharedAccessKeyName={name};SharedAccessKey={key@primary}"
        primaryKey: "{key@primary}"
        secondaryConnectionString: "Endpoint=sb://{top_name}.servicebus.windows.net/;SharedAccessKeyName={name};SharedAccessKey={key@secondary}"
        secondaryKey: "{key@secondary}"
  namespaces/hybridConnections:
    <<: *child
    computed: {properties.listenerCount: 0}
    defaults: {properties: {requiresClientAuthorization: true}}
  namespaces/hybridConnections/authorizationRules:
    <<: *child
    actions:
      listKeys:
        keyName: "{name}"
        primaryConnectionString: "Endpoint=sb://{top_name}.servicebus.windows.net/;SharedAccessKeyName={name};SharedAccessKey={key@primary};EntityPath={parent_name}"
        primaryKey: "{key@primary}"
        secondaryConnectionString: "Endpoint=sb://{top_name}.servicebus.windows.net/;SharedAccessKeyName={name};SharedAccessKey={key@secondary};EntityPath={parent_name}"
        secondaryKey: "{key@secondary}"
