title: A policy denies a resource for its region and a missing tag
source: https://github.com/hashicorp/terraform-provider-azurerm/issues/12997
as_of: 2021-08-16
tags: [policy, location, tags]
tools: {terraform: "1.15.5", azurerm: "4.74.0"}
cause: policy.deny

steps:
  - name: The platform team allows one region
    azure:
      put: providers/Microsoft.Authorization/policyAssignments/europe-only
      body:
        properties:
          policyDefinitionId: /providers/Microsoft.Authorization/policyDefinitions/e56962a6-4747-49cd-b67b-bf8b01975c4c
          parameters: {listOfAllowedLocations: {value: [westeurope]}}
  - name: It also requires an owner
    azure:
      put: providers/Microsoft.Authorization/policyAssignments/owner-required
      body:
        properties:
          policyDefinitionId: /providers/Microsoft.Authorization/policyDefinitions/871b6d14-10aa-478d-b590-94f262ecfa99
          parameters: {tagName: {value: owner}}

  - name: The plan is clean, and the apply stops half way
    terraform: apply
    expect:
      fails: [RequestDisallowedByPolicy, Allowed locations, Require a tag on resources]
      refused_by: policy.deny
      state: {azurerm_resource_group.main: present, azurerm_network_security_group.main: absent}

  - name: Comply with both
    vars: {location: westeurope, tags: {owner: shop}}
    terraform: apply
    expect: {added: 1, converged: true}
