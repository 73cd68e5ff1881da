shared:
  api_versions: ["2015-04-01", "2015-05-01", "2016-03-01", 2017-05-01-preview, "2018-03-01", "2018-04-16",
                 "2019-06-01", 2019-10-17-preview, "2020-02-02", "2020-10-01", "2020-11-20", "2021-04-01",
                 2021-05-01-preview, 2021-07-01-preview, "2021-08-01", "2022-04-01", "2022-06-01",
                 "2022-06-15", "2022-10-01", "2023-01-01", "2023-03-11", 2023-03-15-preview]
types:
  actionGroups: {provisioning_state: false}
  activityLogAlerts: {location_optional: true, provisioning_state: false}
  alertrules: {location_optional: true}
  autoScaleSettings: {provisioning_state: false}
  components:
    put: {created: 200}
    defaults:
      properties:
        Application_Type: web
        RetentionInDays: 90
        IngestionMode: LogAnalytics
        publicNetworkAccessForIngestion: Enabled
        publicNetworkAccessForQuery: Enabled
    computed:
      properties.ApplicationId: "{name}"
      properties.Name: "{name}"
      properties.AppId: "{guid@app}"
      properties.InstrumentationKey: "{guid@instrumentation}"
      properties.ConnectionString: "InstrumentationKey={guid@instrumentation};\
        IngestionEndpoint=https://{location}-0.in.applicationinsights.azure.com/;\
        LiveEndpoint=https://{location}.livediagnostics.monitor.azure.com/;ApplicationId={guid@app}"
      properties.TenantId: "{subscription}"
      properties.CreationDate: "{timestamp}"
      properties.Ver: v2
    settings:
      currentbillingfeatures:
        CurrentBillingFeatures: [Basic]
        DataVolumeCap:
          Cap: 100
          MaxHistoryCap: 1000
          ResetTime: 0
          WarningThreshold: 90
          StopSendNotificationWhenHitCap: false
          StopSendNotificationWhenHitThreshold: false
  components/proactiveDetectionConfigs: {provisioning_state: false, put: {created: 200}}
  dataCollectionEndpoints: {}
  dataCollectionRuleAssociations: {tracked: false}
  dataCollectionRules: {}
  diagnosticSettings: {tracked: false, provisioning_state: false, put: {created: 200}}
  logprofiles: {tracked: false, provisioning_state: false, put: {created: 200}}
  metricAlerts: {provisioning_state: false, put: {created: 200}}
  privateLinkScopes: {}
  privateLinkScopes/scopedResources: {}
  scheduledQueryRules: {}
  webTests: {put: {created: 200}}
  workbooks: {provisioning_state: false}
  workbookTemplates: {provisioning_state: false}
