shared:
  api_versions: [2017-08-01-preview, "2018-06-01", "2019-01-01", 2019-01-01-preview, "2019-08-01",
                 "2020-01-01", "2021-06-01", "2022-05-01", "2023-01-01", "2023-05-01", "2025-06-01"]
types:
  advancedThreatProtectionSettings: {tracked: false, provisioning_state: false, put: {created: 200}}
  assessmentMetadata: {tracked: false, provisioning_state: false, put: {created: 200}}
  assessments: {tracked: false, provisioning_state: false}
  automations:
    location_optional: true
    provisioning_state: false
    delete: {status: 204}
    commands: {validate: {}}
  autoProvisioningSettings: {tracked: false, provisioning_state: false, put: {created: 200}}
  defenderForStorageSettings: {tracked: false, provisioning_state: false}
  deviceSecurityGroups: {tracked: false, provisioning_state: false}
  iotSecuritySolutions: {location_optional: true, provisioning_state: false}
  pricings: {tracked: false, provisioning_state: false, put: {created: 200}}
  securityContacts: {tracked: false, provisioning_state: false, put: {created: 200}}
  serverVulnerabilityAssessments: {tracked: false, put: {created: 200}}
  serverVulnerabilityAssessmentsSettings: {tracked: false}
  settings: {tracked: false, put: {created: 200}}
  workspaceSettings: {tracked: false, provisioning_state: false, put: {created: 200}}
