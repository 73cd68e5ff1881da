title: A storage firewall locks Terraform out
source: https://github.com/hashicorp/terraform-provider-azurerm/issues/2977
as_of: 2019-03-01
tools: {terraform: "1.15.5", azurerm: "4.74.0"}
tags: [storage, firewall]
cause: storage.firewall-admits-caller

steps:
  - name: Deploy with the agent's address admitted
    terraform: apply
    expect: {added: 3}

  - name: Admit only the office
    vars: {admitted: [198.51.100.0/24]}
    terraform: apply
    expect: {changed: 1}

  - name: Putting the address back fails, because the refresh comes first
    vars: {admitted: [198.51.100.0/24, 203.0.113.10]}
    terraform: apply
    expect:
      fails: "403"
      requests: {name: orders, status: 403, code: AuthorizationFailure}

  - name: Open the firewall without a refresh
    terraform: apply -refresh=false
    expect: {changed: 1, converged: true}
