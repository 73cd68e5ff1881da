namespace: Microsoft.Portal
shared:
  api_versions: [2019-01-01-preview]
types:
  dashboards: {provisioning_state: false}
  tenantConfigurations: {tracked: false, provisioning_state: false}
