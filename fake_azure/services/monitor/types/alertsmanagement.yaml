namespace: Microsoft.AlertsManagement
shared:
  api_versions: [2019-05-05-preview, "2019-06-01", "2021-08-08", "2023-03-01"]
types:
  actionRules: {provisioning_state: false, put: {created: 200}}
  prometheusRuleGroups: {provisioning_state: false}
  smartDetectorAlertRules: {location_optional: true, provisioning_state: false}
