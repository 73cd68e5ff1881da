title: A new security rule is refused because its priority is taken
source: https://github.com/hashicorp/terraform-provider-azurerm/issues/11137
as_of: 2021-03-30
tools: {terraform: "1.15.5", azurerm: "4.74.0"}
tags: [network, security-group]
cause: network.rule-priority-unique

steps:
  - name: The second rule was copied from the first, priority and all
    terraform: apply
    expect:
      fails: Security rule https conflicts with rule postgres
      requests: {method: PUT, name: postgres, status: 400, code: SecurityRuleConflict}
      state: {azurerm_network_security_rule.https: present, azurerm_network_security_rule.postgres: absent}

  - name: Give it a priority of its own
    vars: {postgres_priority: 310}
    terraform: apply
    expect: {added: 1, converged: true}
