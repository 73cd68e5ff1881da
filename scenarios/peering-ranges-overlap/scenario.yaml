title: A second spoke cannot be peered because it overlaps the first
source: https://github.com/Azure/ResourceModules/issues/731
as_of: 2021-12-04
tools: {terraform: "1.15.5", azurerm: "4.74.0"}
tags: [network, peering, addresses]
cause: network.peers-do-not-overlap

steps:
  - name: Both spokes have the same range
    terraform: apply
    expect:
      fails: already peered with the second virtual network
      requests: {method: PUT, status: 400, code: VnetAddressSpaceOverlapsWithAlreadyPeeredVnet}
      state:
        azurerm_virtual_network_peering.hub_to_live: present
        azurerm_virtual_network_peering.hub_to_test: absent

  - name: Give the second spoke a range of its own
    vars: {test_space: 10.2.0.0/16}
    terraform: apply
    expect:
      converged: true
      cloud:
        - type: Microsoft.Network/virtualNetworks/virtualNetworkPeerings
          count: 4
          has: {properties.peeringState: Connected}
