namespace: Microsoft.Security
shared:
  api_versions: [2017-08-01-preview, "2018-06-01", "2019-01-01", 2019-01-01-preview, "2019-08-01",
                 "2020-01-01", "2021-06-01", "2022-05-01", "2023-01-01", "2023-05-01", "2025-06-01"]
types:
  advancedThreatProtectionSettings:
    tracked: false
    provisioning_state: false
    put: {created: 200}
    implicit: [current]
    defaults: {properties: {isEnabled: false}}
  assessmentMetadata: {tracked: false, provisioning_state: false, put: {created: 200}}
  assessments: {tracked: false, provisioning_state: false}
  automations:
    location_optional: true
    provisioning_state: false
    delete: {status: 204}
  autoProvisioningSettings:
    tracked: false
    provisioning_state: false
    put: {created: 200}
    implicit: [default]
    defaults: {properties: {autoProvision: "Off"}}
  defenderForStorageSettings:
    tracked: false
    provisioning_state: false
    implicit: [current]
    defaults: {properties: {isEnabled: false, overrideSubscriptionLevelSettings: false}}
  deviceSecurityGroups: {tracked: false, provisioning_state: false}
  iotSecuritySolutions: {location_optional: true, provisioning_state: false}
  pricings:
    tracked: false
    provisioning_state: false
    put: {created: 200}
    implicit: [AI, Api, AppServices, Arm, CloudPosture, ContainerRegistry, Containers, CosmosDbs, Dns, KeyVaults,
               KubernetesService, OpenSourceRelationalDatabases, SqlServers, SqlServerVirtualMachines,
               StorageAccounts, VirtualMachines]
    defaults: {properties: {pricingTier: Free, freeTrialRemainingTime: P30D}}
  securityContacts: {tracked: false, provisioning_state: false, put: {created: 200}}
  serverVulnerabilityAssessments: {tracked: false, put: {created: 200}}
  serverVulnerabilityAssessmentsSettings:
    tracked: false
    provisioning_state: false
    computed: {kind: AzureServersSetting}
  settings:
    tracked: false
    provisioning_state: false
    put: {created: 200}
    implicit: [MCAS, Sentinel, WDATP, WDATP_EXCLUDE_LINUX_PUBLIC_PREVIEW, WDATP_UNIFIED_SOLUTION]
    defaults: {kind: DataExportSettings, properties: {enabled: false}}
  workspaceSettings: {tracked: false, provisioning_state: false, put: {created: 200}}
