title: A deployment in Complete mode deletes what Terraform manages beside it
source: https://github.com/hashicorp/terraform/issues/8429
as_of: 2016-08-23
tags: [templates, drift]
tools: {terraform: "1.15.5", azurerm: "4.74.0"}
cause: deployments.complete-mode-deletes

steps:
  - name: The apply succeeds, and the security group is gone
    terraform: apply
    expect:
      added: 3
      effects: {deployments.complete-mode-deletes: [web]}
      cloud: {type: Microsoft.Network/networkSecurityGroups, count: 0}

  - name: The next plan makes it again
    expect:
      plan: {azurerm_network_security_group.main: create}

  - name: An incremental deployment leaves it alone
    vars: {mode: Incremental}
    terraform: apply
    expect: {added: 1, changed: 1, converged: true}
