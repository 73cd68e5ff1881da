# Writes answer 200 at once, even when they create.
shared:
  depth: rules
  api_versions: ["2015-08-01", "2016-09-01", "2018-02-01", "2019-08-01", "2020-06-01", "2021-02-01",
                 "2021-03-01", "2022-03-01", "2022-09-01", "2023-01-01", "2023-12-01", "2024-04-01"]
  location: display
  put: {created: 200}
types:
  serverfarms:
    read_only: [properties.webSpace]
    defaults:
      properties:
        reserved: false
        isSpot: false
        perSiteScaling: false
        elasticScaleEnabled: false
        maximumElasticWorkerCount: 1
        zoneRedundant: false
        targetWorkerCount: 0
        targetWorkerSizeId: 0
    computed:
      properties.name: "{name}"
      properties.resourceGroup: "{group}"
      properties.subscription: "{subscription}"
      properties.status: Ready
      properties.planName: VirtualDedicatedPlan
  sites: &app
    provisioning_state: false
    read_only: [properties.state, properties.slotSwapStatus]
    defaults:
      properties:
        state: Running
        enabled: true
        clientAffinityEnabled: true
        clientCertEnabled: false
        clientCertMode: Required
        httpsOnly: false
        hostNamesDisabled: false
        scmSiteAlsoStopped: false
        storageAccountRequired: false
        redundancyMode: None
        containerSize: 0
        dailyMemoryTimeQuota: 0
        keyVaultReferenceIdentity: SystemAssigned
    computed:
      properties.resourceGroup: "{group}"
      properties.usageState: Normal
      properties.availabilityState: Normal
  sites/slots:
    <<: *app
    tracked: true
  # From here on, types have a shape and no rules.
  certificates:
    <<: &shape {depth: shape, put: {}}
    put: {created: 200}
    provisioning_state: false
  connections: {<<: *shape, location_optional: true, provisioning_state: false}
  hostingEnvironments: {<<: *shape, delete: {status: 204}}
  hostingEnvironments/configurations: {<<: *shape, put: {created: 200}, provisioning_state: false}
  sourcecontrols: {<<: *shape, put: {created: 200}, tracked: false, provisioning_state: false}
  staticSites:
    <<: *shape
    put: {created: 200}
    provisioning_state: false
    actions: {listAppSettings: {}, listSecrets: {}}
  staticSites/basicAuth: {<<: *shape, put: {created: 200}, provisioning_state: false, implicit: [default]}
  staticSites/config:
    <<: *shape
    put: {created: 200}
    provisioning_state: false
    implicit: [appSettings, appsettings, functionAppSettings, functionappsettings]
  staticSites/customDomains: {<<: *shape, put: {created: 200}, provisioning_state: false}
  staticSites/userProvidedFunctionApps: {<<: *shape, put: {created: 200}, provisioning_state: false}
