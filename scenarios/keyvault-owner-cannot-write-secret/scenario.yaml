title: The Owner of a vault that uses roles cannot write a secret
source: https://github.com/piyushsachdeva/Terraform_AKS/issues/2
as_of: 2024-01-30
tools: {terraform: "1.15.5", azurerm: "4.74.0"}
tags: [keyvault, permissions, rbac]
cause: keyvault.role-grants
vars: {role: Owner}

steps:
  - name: The Owner makes the vault, and is refused its secrets
    terraform: apply
    expect:
      fails: [Caller is not authorized to perform action on resource, ForbiddenByRbac]
      refused_by: keyvault.role-grants
      requests: {method: GET, name: password, status: 403, code: Forbidden}
      state: {azurerm_key_vault.main: present, azurerm_key_vault_secret.password: absent}

  - name: Assign a role with data actions
    vars: {role: Key Vault Secrets Officer}
    terraform: apply
    expect: {added: 2, destroyed: 1, converged: true}
