title: A policy adds a tag, and the plan never settles
source: https://github.com/hashicorp/terraform-provider-azurerm/issues/22304
as_of: 2023-06-28
tags: [policy, tags, drift]
tools: {terraform: "1.15.5", azurerm: "4.74.0"}
cause: policy.modify

steps:
  - name: The security group gets a tag that Terraform never sent
    terraform: apply
    expect:
      added: 3
      effects: {policy.modify: [web]}

  - name: Terraform removes it, and the policy puts it back
    terraform: apply
    expect:
      plan:
        azurerm_network_security_group.main: {action: update, attributes: [tags]}
      converged: false
      cloud:
        type: Microsoft.Network/networkSecurityGroups
        has: {'tags."cost-centre"': "4711"}

  - name: Leave that tag to the policy
    files: fix
    expect: {converged: true}
