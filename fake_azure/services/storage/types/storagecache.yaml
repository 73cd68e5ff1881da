namespace: Microsoft.StorageCache
shared:
  api_versions: ["2023-01-01", "2023-05-01", "2024-07-01"]
types:
  amlFilesystems:
    computed: {properties.clientInfo.mgsAddress: "{private_ip}", properties.health.state: Available}
  caches:
    computed: {properties.mountAddresses: ["{private_ip}"], properties.health.state: Healthy}
    defaults:
      properties:
        networkSettings: {mtu: 1500, ntpServer: time.windows.com}
        securitySettings:
          accessPolicies:
            - name: default
              accessRules: [{scope: default, access: rw, suid: false, submountAccess: true, rootSquash: false}]
  caches/storageTargets: {inherits_location: true}
