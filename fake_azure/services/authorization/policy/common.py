"""The resource types of Azure Policy."""

DEFINITION = "Microsoft.Authorization/policyDefinitions"
SET_DEFINITION = "Microsoft.Authorization/policySetDefinitions"
ASSIGNMENT = "Microsoft.Authorization/policyAssignments"
EXEMPTION = "Microsoft.Authorization/policyExemptions"
