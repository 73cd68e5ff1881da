namespace: Microsoft.AppConfiguration
shared:
  api_versions: ["2020-06-01", "2022-05-01", "2023-03-01", "2024-05-01"]
types:
  configurationStores:
    strict_api_versions: true
    computed:
      properties.endpoint: "https://{lower_name}.azconfig.io"
      properties.creationDate: "{timestamp}"
    defaults:
      properties:
        disableLocalAuth: false
        enablePurgeProtection: false
        dataPlaneProxy: {authenticationMode: Local, privateLinkDelegation: Disabled}
  configurationStores/replicas:
    inherits_location: true
    computed: {properties.endpoint: "https://{parent_name}-{lower_name}.azconfig.io"}
