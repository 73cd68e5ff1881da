title: A secret cannot be replaced, because its deleted self still holds the name
source: https://github.com/Azure/azure-rest-api-specs/issues/9222
tools: {terraform: "1.15.5", azurerm: "4.74.0"}
tags: [keyvault, replace, soft-delete]
cause: keyvault.deleted-item-keeps-name
vars: {recover: false}

steps:
  - name: Deploy a vault and a secret
    terraform: apply
    expect: {added: 3}

  - name: The replacement deletes the secret, and cannot set it again
    terraform: apply -replace=azurerm_key_vault_secret.password
    expect:
      fails: is currently in a deleted but recoverable state
      refused_by: keyvault.deleted-item-keeps-name
      requests: {method: PUT, status: 409, code: Conflict}
      cloud: {type: Microsoft.KeyVault/vaults/secrets, count: 0}

  - name: Let the provider recover it
    vars: {recover: true}
    terraform: apply
    expect: {added: 1, converged: true}
