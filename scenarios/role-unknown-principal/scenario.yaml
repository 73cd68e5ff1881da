title: A role is assigned to a client id, where Azure wants an object id
tools: {terraform: "1.15.5", azurerm: "4.74.0"}
cause: authorization.principal-exists
source: https://github.com/hashicorp/terraform-provider-azurerm/issues/17357
as_of: 2022-06-26
tags: [authorization, identity]

steps:
  - name: The provider retries until its timeout
    vars: {principal_id: $ARM_CLIENT_ID}
    terraform: apply
    expect:
      fails: [PrincipalNotFound, does not exist in the directory]
      refused_by: authorization.principal-exists

  - name: Give the service principal's object id
    vars: {principal_id: $ARM_OBJECT_ID}
    terraform: apply
    expect:
      added: 1
      converged: true
      state:
        azurerm_role_assignment.reader: {principal_type: ServicePrincipal}
