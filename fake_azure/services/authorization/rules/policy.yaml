# The rules that need the built-in definitions, or a policy's evaluation, are in policy/rules.py.
namespace: Microsoft.Authorization
rules:
  - name: policy.exempted-assignment-exists
    says: An exemption names an assignment that exists.
    type: policyExemptions
    field: properties.policyAssignmentId
    let: {id: self.properties.policyAssignmentId}
    require: resource(id).type == "Microsoft.Authorization/policyAssignments"
    error:
      code: InvalidCreatePolicyExemptionRequest
      message: >-
        The policy exemption create request is invalid. The policy assignment '{id}' could not be found.
    confidence: unverified
    caveat: The code and the wording are the fake's own.
    examples:
      refused: {properties.policyAssignmentId: $group/providers/Microsoft.Authorization/policyAssignments/gone}
      accepted: {properties.policyAssignmentId: $policy_assignment}
