shared:
  api_versions: [2021-06-01-preview, 2022-01-01-preview, "2024-01-01"]
types:
  namespaces: {commands: {disasterRecoveryConfigs/checkNameAvailability: {answer: {nameAvailable: true}}}}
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
  namespaces/disasterRecoveryConfigs: {inherits_location: true, commands: {breakPairing: {}}}
  namespaces/networkRuleSets:
    inherits_location: true
    provisioning_state: false
    put: {created: 200}
    implicit: [default]
  namespaces/queues: {inherits_location: true, provisioning_state: false, put: {created: 200}}
  namespaces/queues/authorizationRules:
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
  namespaces/topics: {inherits_location: true, provisioning_state: false, put: {created: 200}}
  namespaces/topics/authorizationRules:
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
  namespaces/topics/subscriptions: {inherits_location: true, provisioning_state: false, put: {created: 200}}
  namespaces/topics/subscriptions/rules:
    inherits_location: true
    provisioning_state: false
    put: {created: 200}
