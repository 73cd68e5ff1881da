shared:
  api_versions: ["2019-09-01", "2020-08-01", "2022-10-01", "2023-09-01"]
types:
  clusters: {}
  queryPacks: {put: {created: 200}}
  queryPacks/queries: {provisioning_state: false, put: {created: 200}}
  workspaces:
    commands:
      sharedKeys:
        answer: {primarySharedKey: "{key@primaryshared}", secondarySharedKey: "{key@secondaryshared}"}
  workspaces/dataExports: {provisioning_state: false}
  workspaces/dataSources: {provisioning_state: false}
  workspaces/linkedServices: {}
  workspaces/linkedStorageAccounts: {provisioning_state: false, put: {created: 200}}
  workspaces/savedSearches: {provisioning_state: false, put: {created: 200}}
  workspaces/storageInsightConfigs: {provisioning_state: false}
  workspaces/tables: {put: {created: 200}}
