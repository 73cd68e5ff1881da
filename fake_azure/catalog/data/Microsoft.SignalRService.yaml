shared:
  api_versions: ["2023-02-01", "2024-03-01"]
types:
  signalR:
    actions:
      listKeys:
        primaryConnectionString: "Endpoint=https://{top_name}.invalid/;SharedAccessKey={key@primary}"
        primaryKey: "{key@primary}"
        secondaryConnectionString: "Endpoint=https://{top_name}.invalid/;SharedAccessKey={key@secondary}"
        secondaryKey: "{key@secondary}"
  signalR/customCertificates: {}
  signalR/customDomains: {put: {updated: 201}}
  signalR/sharedPrivateLinkResources: {}
  webPubSub:
    actions:
      listKeys:
        primaryConnectionString: "Endpoint=https://{top_name}.invalid/;SharedAccessKey={key@primary}"
        primaryKey: "{key@primary}"
        secondaryConnectionString: "Endpoint=https://{top_name}.invalid/;SharedAccessKey={key@secondary}"
        secondaryKey: "{key@secondary}"
  webPubSub/customCertificates: {}
  webPubSub/customDomains: {put: {updated: 201}}
  webPubSub/hubs: {provisioning_state: false}
  webPubSub/sharedPrivateLinkResources: {}
