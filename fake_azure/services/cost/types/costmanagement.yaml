namespace: Microsoft.CostManagement
shared:
  api_versions: ["2021-10-01", 2022-06-01-preview, "2022-10-01", "2023-08-01"]
types:
  exports: {tracked: false, provisioning_state: false}
  scheduledActions:
    tracked: false
    provisioning_state: false
    defaults: {properties: {scope: "subscriptions/{subscription}"}}
  views: {tracked: false, provisioning_state: false}
