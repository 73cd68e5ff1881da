namespace: Microsoft.DBforMariaDB
shared:
  api_versions: ["2018-06-01"]
types:
  servers:
    provisioning_state: false
    write_only: [properties.administratorLoginPassword, properties.createMode]
    defaults:
      properties:
        publicNetworkAccess: Enabled
        minimalTlsVersion: TLSEnforcementDisabled
        storageProfile: {backupRetentionDays: 7, geoRedundantBackup: Disabled}
    computed:
      properties.userVisibleState: Ready
      properties.fullyQualifiedDomainName: "{lower_name}.mariadb.database.azure.com"
  servers/configurations: {provisioning_state: false}
  servers/databases: {provisioning_state: false}
  servers/firewallRules: {provisioning_state: false}
  servers/virtualNetworkRules: {provisioning_state: false, computed: {properties.state: Ready}}
