shared:
  api_versions: ["2021-11-01", 2022-01-01-preview, "2024-01-01"]
types:
  clusters: {location_optional: true}
  namespaces:
    location_optional: true
    defaults: {properties: {isAutoInflateEnabled: false, maximumThroughputUnits: 0}}
    commands: {disasterRecoveryConfigs/checkNameAvailability: {answer: {nameAvailable: true}}}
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
  namespaces/eventhubs: {inherits_location: true, provisioning_state: false, put: {created: 200}}
  namespaces/eventhubs/authorizationRules:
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
  namespaces/eventhubs/consumerGroups:
    inherits_location: true
    provisioning_state: false
    put: {created: 200}
  namespaces/networkRuleSets:
    defaults:
      properties:
        {defaultAction: Allow, publicNetworkAccess: Enabled, trustedServiceAccessEnabled: false,
         virtualNetworkRules: [], ipRules: []}
    inherits_location: true
    provisioning_state: false
    put: {created: 200}
    implicit: [default]
  namespaces/schemaGroups: {inherits_location: true, provisioning_state: false, put: {created: 200}}
