namespace: Microsoft.Consumption
shared:
  api_versions: ["2019-10-01"]
types:
  budgets:
    tracked: false
    provisioning_state: false
    computed: {properties.currentSpend: {amount: 0, unit: USD}}
