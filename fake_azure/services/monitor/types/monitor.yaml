namespace: Microsoft.Monitor
shared:
  api_versions: ["2023-04-03"]
types:
  accounts:
    delete: {status: 204}
    defaults: {properties: {publicNetworkAccess: Enabled}}
    computed:
      properties.accountId: "{guid}"
      properties.metrics:
        internalId: "mac_{guid}"
        prometheusQueryEndpoint: "https://{lower_name}-{label:4}.{location}.prometheus.monitor.azure.com"
      # Azure also makes this group and what is in it. Here they are only named.
      properties.defaultIngestionSettings:
        dataCollectionEndpointResourceId: "/subscriptions/{subscription}/resourceGroups/\
          MA_{name}_{location}_managed/providers/Microsoft.Insights/dataCollectionEndpoints/{name}"
        dataCollectionRuleResourceId: "/subscriptions/{subscription}/resourceGroups/\
          MA_{name}_{location}_managed/providers/Microsoft.Insights/dataCollectionRules/{name}"
