namespace: Microsoft.AzureActiveDirectory
shared:
  api_versions: [2021-04-01-preview]
types:
  b2cDirectories:
    # Its location is a geography, such as `United States`, and no region.
    tracked: false
    put: {updated: 201}
    write_only: [properties.createTenantProperties]
    defaults: {properties: {billingConfig: {billingType: MAU, effectiveStartDateUtc: "1/1/0001 12:00:00 AM"}}}
    computed: {properties.tenantId: "{guid}"}
