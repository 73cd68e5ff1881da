namespace: NewRelic.Observability
shared:
  api_versions: ["2022-07-01", "2024-03-01"]
types:
  monitors:
    write_only: [properties.newRelicAccountProperties.accountInfo.ingestionKey]
    computed: {properties.monitoringStatus: Enabled, properties.marketplaceSubscriptionStatus: Active}
  monitors/tagRules: {}
