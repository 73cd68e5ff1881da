title: A subnet outside the network is refused
tools: {terraform: "1.15.5", azurerm: "4.74.0"}
cause: network.subnet-within-network
steps:
  - vars: {subnet_prefix: 10.9.0.0/24}
    terraform: apply
    expect:
      fails: NetcfgSubnetRangeOutsideVnet
      state: {module.infra.azurerm_virtual_network.main: present}
