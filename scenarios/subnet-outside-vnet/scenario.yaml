title: A subnet outside its network's address space plans cleanly and is refused
source: https://github.com/hashicorp/terraform-provider-azurerm/issues/10826
as_of: 2021-03-04
tools: {terraform: "1.15.5", azurerm: "4.74.0"}
tags: [network, subnet, addresses]
cause: network.subnet-within-network

steps:
  - name: The subnet lies past the end of the network
    terraform: apply
    expect:
      fails: outside the IP address range of virtual network
      requests: {method: PUT, name: web, status: 400, code: NetcfgSubnetRangeOutsideVnet}
      state: {azurerm_virtual_network.main: present, azurerm_subnet.web: absent}

  - name: Widen the network
    vars: {address_space: 10.40.0.0/16}
    terraform: apply
    expect: {added: 1, changed: 1, converged: true}
