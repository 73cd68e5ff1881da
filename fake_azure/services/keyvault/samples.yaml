samples:
  key_vault:
    type: Microsoft.KeyVault/vaults
    body:
      properties.tenantId: 00000000-0000-0000-0000-000000000001
      properties.sku: {family: A, name: standard}
      properties.accessPolicies: []
