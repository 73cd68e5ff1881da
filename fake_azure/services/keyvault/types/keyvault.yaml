namespace: Microsoft.KeyVault
shared:
  strict_api_versions: true
  api_versions: ["2015-06-01", "2016-10-01", "2018-02-14", "2019-09-01", "2021-10-01", "2022-07-01",
                 "2023-02-01", "2023-07-01", "2024-11-01"]
  provisioning_state: false
  methods: [GET]
types:
  vaults:
    methods: [GET, PUT, PATCH, DELETE]
    provisioning_state: true
    put: {created: 200}
    computed:
      properties.vaultUri: "https://{lower_name}.vault.azure.net/"
    defaults:
      tags: {}
      properties:
        enabledForDeployment: false
        enableSoftDelete: true
        publicNetworkAccess: Enabled
  # What the data plane holds. Each is a resource, so that a role can be assigned at its scope.
  vaults/secrets:
  vaults/keys:
  vaults/certificates:
    methods: []
  # From here on, types have a shape and no rules.
  managedHSMs:
    <<: &shape {strict_api_versions: false, provisioning_state: true, methods: [GET, PUT, PATCH, DELETE]}
    location_optional: true
    put: {created: 200}
    computed: {properties.hsmUri: "https://{lower_name}.managedhsm.azure.net/"}
