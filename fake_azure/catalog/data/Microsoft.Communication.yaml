shared:
  api_versions: ["2023-03-31"]
types:
  communicationServices:
    actions:
      listKeys:
        primaryConnectionString: "Endpoint=https://{top_name}.invalid/;SharedAccessKey={key@primary}"
        primaryKey: "{key@primary}"
        secondaryConnectionString: "Endpoint=https://{top_name}.invalid/;SharedAccessKey={key@secondary}"
        secondaryKey: "{key@secondary}"
  emailServices: {}
  emailServices/domains: {inherits_location: true}
  emailServices/domains/senderUsernames: {}
