namespace: Microsoft.TimeSeriesInsights
shared:
  api_versions: ["2020-05-15"]
types:
  environments:
    computed:
      properties.dataAccessId: "{guid@access}"
      properties.dataAccessFqdn: "{guid@access}.env.timeseries.azure.com"
    write_only: [properties.storageConfiguration.managementKey]
  environments/accessPolicies: {provisioning_state: false}
  environments/eventSources: {inherits_location: true, write_only: [properties.sharedAccessKey]}
  environments/referenceDataSets: {inherits_location: true}
