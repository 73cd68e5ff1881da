title: A security group with inline and separate rules never settles
source: https://github.com/hashicorp/terraform/issues/26571
as_of: 2020-10-13
tools: {terraform: "1.15.5", azurerm: "4.74.0"}
tags: [network, security-group, never-settles]
cause: network.put-replaces-security-rules

steps:
  - name: Deploy one inline rule and one separate rule
    terraform: apply
    expect: {added: 3}

  - name: The next apply deletes the separate rule, and the plan after it wants the rule back
    terraform: apply
    expect:
      changed: 1
      effects: {network.put-replaces-security-rules: [postgres]}
      converged: false

  - name: Keep every rule inline
    remove: postgres.tf
    files: all-inline
    terraform: apply
    expect:
      converged: true
      cloud: {type: Microsoft.Network/networkSecurityGroups/securityRules, names: [https, postgres]}
