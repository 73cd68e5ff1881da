namespace: Microsoft.OperationalInsights
shared:
  api_versions: ["2019-09-01", "2020-08-01", "2022-10-01", "2023-09-01"]
types:
  clusters:
    defaults: {properties: {billingType: Cluster}}
    computed: {properties.clusterId: "{guid}"}
  queryPacks: {put: {created: 200}, computed: {properties.queryPackId: "{guid}"}}
  queryPacks/queries: {provisioning_state: false, put: {created: 200}}
  workspaces:
    defaults:
      properties:
        sku: {name: PerGB2018}
        retentionInDays: 30
        features: {legacy: 0, searchVersion: 1, enableLogAccessUsingOnlyResourcePermissions: true}
        workspaceCapping: {dailyQuotaGb: -1}
        publicNetworkAccessForIngestion: Enabled
        publicNetworkAccessForQuery: Enabled
    computed:
      properties.customerId: "{guid}"
      properties.createdDate: "{timestamp@created}"
      properties.modifiedDate: "{timestamp@created}"
      properties.workspaceCapping.dataIngestionStatus: RespectQuota
    actions:
      sharedKeys: {primarySharedKey: "{key:64@primary}", secondarySharedKey: "{key:64@secondary}"}
  workspaces/dataExports: {provisioning_state: false, computed: {properties.dataExportId: "{guid}"}}
  workspaces/dataSources: {provisioning_state: false}
  workspaces/linkedServices: {}
  workspaces/linkedStorageAccounts:
    provisioning_state: false
    put: {created: 200}
    computed: {properties.dataSourceType: "{name}"}
  workspaces/savedSearches: {provisioning_state: false, put: {created: 200}}
  workspaces/storageInsightConfigs:
    provisioning_state: false
    write_only: [properties.storageAccount.key]
    computed: {properties.status.state: OK}
  workspaces/tables:
    put: {created: 200}
    defaults: {properties: {plan: Analytics, schema: {name: "{name}"}}}
