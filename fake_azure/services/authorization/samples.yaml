# Valid resources for the rules' examples. The first of each type is its smallest body.
samples:
  role_assignment:
    type: Microsoft.Authorization/roleAssignments
    name: aaaaaaaa-0000-4000-8000-000000000001
    body:
      properties.roleDefinitionId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
      properties.principalId: bbbbbbbb-0000-4000-8000-000000000001
      properties.principalType: User
  custom_role:
    type: Microsoft.Authorization/roleDefinitions
    name: cccccccc-0000-4000-8000-000000000001
    body: {properties.roleName: Night Operator, properties.assignableScopes: [$subscription]}
  policy_definition:
    type: Microsoft.Authorization/policyDefinitions
    parent: $subscription
    body:
      properties.policyRule: {if: {field: location, equals: westus}, then: {effect: audit}}
  policy_set:
    type: Microsoft.Authorization/policySetDefinitions
    parent: $subscription
    body:
      properties.policyDefinitions: [{policyDefinitionId: $policy_definition, policyDefinitionReferenceId: regions}]
  policy_assignment:
    type: Microsoft.Authorization/policyAssignments
    body: {properties.policyDefinitionId: $policy_definition}
