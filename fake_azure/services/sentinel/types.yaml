namespace: Microsoft.SecurityInsights
shared:
  api_versions: [2021-09-01-preview, 2022-10-01-preview, "2022-11-01", 2023-12-01-preview, "2024-09-01"]
types:
  alertRules: {tracked: false, provisioning_state: false}
  automationRules: {tracked: false, provisioning_state: false}
  dataConnectors: {tracked: false, provisioning_state: false}
  metadata: {tracked: false, provisioning_state: false}
  onboardingStates: {tracked: false, provisioning_state: false}
  securityMLAnalyticsSettings: {tracked: false, provisioning_state: false}
  threatIntelligence: {tracked: false, provisioning_state: false, methods: [], implicit: [main]}
  threatIntelligence/indicators: {provisioning_state: false}
  watchlists: {tracked: false, computed: {properties.watchlistId: "{guid}", properties.watchlistAlias: "{name}"}}
  watchlists/watchlistItems: {provisioning_state: false}
