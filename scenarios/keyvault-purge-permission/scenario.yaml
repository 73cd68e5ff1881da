title: Destroy deletes a secret and then fails, because it may not purge it
source: https://github.com/hashicorp/terraform-provider-azurerm/issues/10112
as_of: 2021-01-10
tools: {terraform: "1.15.5", azurerm: "4.74.0"}
tags: [keyvault, destroy, permissions, soft-delete]
cause: keyvault.access-policy-grants

steps:
  - name: Deploy a vault and a secret
    terraform: apply
    expect: {added: 3}

  - name: The delete goes through, and the purge is refused
    terraform: destroy
    expect:
      fails: does not have secrets purge permission on key vault
      refused_by: keyvault.access-policy-grants
      requests: {method: DELETE, status: 403, code: Forbidden}
      state: {azurerm_key_vault_secret.password: present}
      cloud: {type: Microsoft.KeyVault/vaults/secrets, count: 0}

  - name: With Purge and Recover, apply brings the secret back
    vars: {permissions: [Get, Set, Delete, Purge, Recover]}
    terraform: apply
    expect: {added: 1, changed: 1, converged: true}

  - name: Destroy now goes through
    terraform: destroy
    expect: {destroyed: 3}
