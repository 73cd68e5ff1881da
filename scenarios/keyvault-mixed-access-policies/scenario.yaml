title: Inline and separate access policies undo each other on every apply
source: https://github.com/hashicorp/terraform-provider-azurerm/issues/13977
as_of: 2021-11-02
tools: {terraform: "1.15.5", azurerm: "4.74.0"}
tags: [keyvault, perpetual-diff, permissions]
cause: keyvault.write-replaces-access-policies

steps:
  - name: Deploy one policy inline and one as a resource
    terraform: apply
    expect: {added: 3}

  - name: The next apply takes away the app's access, and the one after would restore it
    terraform: apply
    expect:
      changed: 1
      effects: {keyvault.write-replaces-access-policies: [shop-vault]}
      cloud: {type: Microsoft.KeyVault/vaults, has: {"length(properties.accessPolicies)": 1}}
      converged: false

  - name: Keep both policies inline
    vars: {app_policy_inline: true}
    terraform: apply
    expect:
      cloud: {type: Microsoft.KeyVault/vaults, has: {"length(properties.accessPolicies)": 2}}
      converged: true
