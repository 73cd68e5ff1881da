namespace: Microsoft.DBforMySQL
shared:
  api_versions: ["2017-12-01", "2020-01-01", "2021-05-01", "2022-01-01", "2023-12-30"]
  provisioning_state: false
types:
  flexibleServers:
    location: display
    defaults:
      properties:
        backup: {backupRetentionDays: 7, geoRedundantBackup: Disabled}
        highAvailability: {mode: Disabled}
        maintenanceWindow: {customWindow: Disabled, dayOfWeek: 0, startHour: 0, startMinute: 0}
        network: {publicNetworkAccess: Enabled}
        replicaCapacity: 10
        replicationRole: None
        state: Ready
        storage: {storageSizeGB: 20, iops: 360, autoGrow: Enabled, autoIoScaling: Disabled, logOnDisk: Disabled}
        version: "5.7"
    computed: {properties.fullyQualifiedDomainName: &host "{lower_name}.mysql.database.azure.com"}
    write_only: &password [properties.administratorLoginPassword]
    commands:
      restart: &start {status: 202, poll: both, sets: {properties.state: Ready}}
      start: *start
      stop: {status: 202, poll: both, sets: {properties.state: Stopped}}
  flexibleServers/administrators: {}
  # Server parameters are not listed here, so any name is taken for one.
  flexibleServers/configurations: &parameter
    put: {created: 200}
    implicit: ["*"]
    defaults: {properties: {source: system-default}}
  flexibleServers/databases: {}
  flexibleServers/firewallRules: {}

  servers:
    defaults: {properties: {publicNetworkAccess: Enabled, infrastructureEncryption: Disabled}}
    computed: {properties.userVisibleState: Ready, properties.fullyQualifiedDomainName: *host}
    write_only: *password
  servers/administrators: {put: {created: 200}}
  servers/configurations: *parameter
  servers/databases: {}
  servers/firewallRules: {}
  servers/keys: {put: {created: 200}}
  servers/securityAlertPolicies:
    put: {created: 200}
    implicit: [Default]
    defaults:
      properties:
        state: Disabled
        disabledAlerts: [""]
        emailAddresses: [""]
        emailAccountAdmins: false
        retentionDays: 0
        storageEndpoint: ""
    computed: {properties.storageAccountAccessKey: ""}
  servers/virtualNetworkRules: {computed: {properties.state: Ready}}
