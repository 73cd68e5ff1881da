namespace: Microsoft.Communication
shared:
  api_versions: ["2023-03-31"]
types:
  communicationServices:
    computed:
      # Azure also puts the data location in the host name, as in name.europe.communication.azure.com.
      properties.hostName: "{lower_name}.communication.azure.com"
      properties.immutableResourceId: "{guid}"
    actions:
      listKeys: &keys
        primaryKey: "{key:64@primary}"
        secondaryKey: "{key:64@secondary}"
        primaryConnectionString: "endpoint=https://{own:properties.hostName}/;accesskey={key:64@primary}"
        secondaryConnectionString: "endpoint=https://{own:properties.hostName}/;accesskey={key:64@secondary}"
    commands: {regenerateKey: {rotates: true, answer: *keys}}
  emailServices: {}
  emailServices/domains:
    inherits_location: true
    defaults: {properties: {userEngagementTracking: Disabled}}
    computed: {properties.dataLocation: "{parent:properties.dataLocation}"}
  emailServices/domains/senderUsernames:
    computed: {properties.dataLocation: "{top:properties.dataLocation}"}
