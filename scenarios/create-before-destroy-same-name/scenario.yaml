title: create_before_destroy collides with the resource that it replaces
source: https://github.com/hashicorp/terraform-provider-azurerm/issues/16910
as_of: 2022-05-24
tags: [lifecycle, replace, network]
tools: {terraform: "1.15.5", azurerm: "4.74.0"}

steps:
  - name: Deploy an address in zone 1
    terraform: apply
    expect: {added: 2}

  - name: Another zone means a replacement, whose name is taken
    vars: {zone: "2"}
    terraform: apply
    expect:
      plan: {azurerm_public_ip.main: replace}
      fails: already exists - to be managed via Terraform this resource needs to be imported into the State
      requests: {method: [PUT, DELETE], name: edge, count: 0}

  - name: With a name of its own, the new address can stand beside the old
    vars: {name: edge-2}
    terraform: apply
    expect:
      added: 1
      destroyed: 1
      converged: true
      cloud: {type: Microsoft.Network/publicIPAddresses, names: [edge-2]}
