title: A role that was granted by hand cannot be granted again
tools: {terraform: "1.15.5", azurerm: "4.74.0"}
cause: authorization.assignment-unique
source: https://github.com/hashicorp/terraform-provider-azurerm/issues/28557
as_of: 2025-01-27
tags: [authorization, import]

steps:
  - name: Deploy the group
    terraform: apply -target=azurerm_resource_group.main

  - name: Somebody grants the role in the portal
    azure:
      put: resourceGroups/shop/providers/Microsoft.Authorization/roleAssignments/7f3c1b52-6d0e-4a89-b4c7-2e5a9d8f1c30
      body:
        properties:
          principalId: $ARM_OBJECT_ID
          roleDefinitionId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7

  - name: Terraform grants it under another name, and is refused
    terraform: apply
    expect:
      fails: [RoleAssignmentExists, 7f3c1b526d0e4a89b4c72e5a9d8f1c30]
      refused_by: authorization.assignment-unique

  - name: Import the assignment that the error names
    terraform: >-
      import azurerm_role_assignment.reader
      /subscriptions/$ARM_SUBSCRIPTION_ID/resourceGroups/shop/providers/Microsoft.Authorization/roleAssignments/7f3c1b52-6d0e-4a89-b4c7-2e5a9d8f1c30
    expect: {converged: true}
