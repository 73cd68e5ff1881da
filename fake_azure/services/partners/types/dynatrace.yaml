namespace: Dynatrace.Observability
shared:
  api_versions: ["2023-04-27"]
types:
  monitors: {defaults: {properties: {monitoringStatus: Enabled, marketplaceSubscriptionStatus: Active}}}
  monitors/tagRules: {}
