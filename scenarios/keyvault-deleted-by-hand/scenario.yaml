title: A vault deleted by hand comes back with a secret that Terraform has forgotten
source: https://github.com/hashicorp/terraform-provider-azurerm/issues/32674
as_of: 2026-06-25
tools: {terraform: "1.15.5", azurerm: "4.74.0"}
tags: [keyvault, drift, import, soft-delete]
cause: keyvault.vault-soft-delete

steps:
  - name: Deploy a vault and a secret
    terraform: apply
    expect: {added: 3}

  - name: Somebody deletes the vault in the portal
    azure: {delete: resourceGroups/shop/providers/Microsoft.KeyVault/vaults/shop-vault}

  - name: Apply recovers the vault, and finds the secret in its way
    terraform: apply
    capture: {SECRET_ID: '(https://shop-vault\.vault\.azure\.net/secrets/password/\w+)'}
    expect:
      fails: already exists - to be managed via Terraform this resource needs to be imported
      effects: {keyvault.vault-soft-delete: [shop-vault]}
      requests: {method: PUT, type: Microsoft.KeyVault/vaults, body: {properties.createMode: recover}}
      state: {azurerm_key_vault_secret.password: absent}

  - name: Import the secret
    terraform: import azurerm_key_vault_secret.password $SECRET_ID
    expect: {converged: true}
