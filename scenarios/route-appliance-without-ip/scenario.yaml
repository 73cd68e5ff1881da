title: A route to a virtual appliance is refused without the appliance's address
source: https://github.com/hashicorp/terraform-provider-azurerm/pull/20365
as_of: 2023-02-08
tools: {terraform: "1.15.5", azurerm: "4.74.0"}
tags: [network, routes]
cause: network.appliance-route-has-next-hop

steps:
  - name: The route names no next hop
    terraform: apply
    expect:
      fails: NextHopIpAddress cannot be Null or Empty
      requests: {method: PUT, status: 400, code: MissingNextHopIpAddress}
      state: {azurerm_route_table.egress: absent}

  - name: Give the firewall's address
    vars: {firewall_address: 10.0.0.4}
    terraform: apply
    expect: {added: 1, converged: true}
