title: A pipeline that is Contributor builds everything but the role assignment
tools: {terraform: "1.15.5", azurerm: "4.74.0"}
cause: authorization.action-granted
source: https://github.com/hashicorp/terraform-provider-azurerm/issues/495
as_of: 2017-11-03
tags: [authorization, identity]

steps:
  - name: The pipeline applies, and stops halfway
    role: Contributor
    terraform: apply
    expect:
      fails: [AuthorizationFailed, Microsoft.Authorization/roleAssignments/write]
      refused_by: authorization.action-granted
      state: {azurerm_user_assigned_identity.app: present, azurerm_role_assignment.reader: absent}

  - name: An owner makes it Role Based Access Control Administrator of the group
    azure:
      put: resourceGroups/shop/providers/Microsoft.Authorization/roleAssignments/7f3c1b52-6d0e-4a89-b4c7-2e5a9d8f1c30
      body:
        properties:
          principalId: $ARM_OBJECT_ID
          roleDefinitionId: /providers/Microsoft.Authorization/roleDefinitions/f58310d9-a9f6-439a-9e8d-f62e7b41a168

  - name: The pipeline finishes
    terraform: apply
    expect: {added: 1, converged: true}
