namespace: Microsoft.Datadog
shared:
  api_versions: ["2021-03-01"]
types:
  monitors:
    write_only: [properties.datadogOrganizationProperties.apiKey,
                 properties.datadogOrganizationProperties.applicationKey,
                 properties.datadogOrganizationProperties.linkingAuthCode,
                 properties.datadogOrganizationProperties.linkingClientId]
    defaults: {properties: {monitoringStatus: Enabled, datadogOrganizationProperties: {name: "{name}", id: "{hex:16}"}}}
    computed: {properties.marketplaceSubscriptionStatus: Active}
  monitors/singleSignOnConfigurations: {}
  monitors/tagRules: {put: {created: 200}}
