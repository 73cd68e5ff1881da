title: A new custom role is not found, and then its name is taken
tools: {terraform: "1.15.5", azurerm: "4.74.0"}
cause: role-lags
source: https://github.com/hashicorp/terraform-provider-azurerm/issues/10442
as_of: 2021-02-03
tags: [authorization, eventual-consistency, import]

faults:
  role-lags:
    match: {method: PUT, type: Microsoft.Authorization/roleDefinitions}
    lag: {requests: 1}

steps:
  - name: Azure creates the role, and the next read does not find it
    faults: role-lags
    terraform: apply
    capture: {ROLE: "'([0-9a-f-]{36})'"}
    expect:
      fails: RoleDefinitionDoesNotExist
      requests: {method: GET, status: 404, code: RoleDefinitionDoesNotExist}
      state: {azurerm_role_definition.operator: absent}
      cloud: {type: Microsoft.Authorization/roleDefinitions, count: 1}

  - name: The retry picks a new id, and the name is taken
    terraform: apply
    expect:
      fails: RoleDefinitionWithSameNameExists
      refused_by: authorization.role-name-unique

  - name: Import the role that the first error named
    terraform: >-
      import azurerm_role_definition.operator
      "/subscriptions/$ARM_SUBSCRIPTION_ID/providers/Microsoft.Authorization/roleDefinitions/$ROLE|/subscriptions/$ARM_SUBSCRIPTION_ID/resourceGroups/shop"
    expect: {converged: true}
