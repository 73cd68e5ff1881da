# Valid resources for the rules' examples. The first of each type is its smallest body.
samples:
  network:
    type: Microsoft.Network/virtualNetworks
    body: {properties.addressSpace.addressPrefixes: [10.0.0.0/16]}
  remote_network:
    type: Microsoft.Network/virtualNetworks
    body: {properties.addressSpace.addressPrefixes: [10.1.0.0/16]}
  peering:
    type: Microsoft.Network/virtualNetworks/virtualNetworkPeerings
    body: {properties.remoteVirtualNetwork.id: $remote_network}
  subnet:
    type: Microsoft.Network/virtualNetworks/subnets
    body: {properties.addressPrefix: 10.0.1.0/24}
  interface:
    type: Microsoft.Network/networkInterfaces
    body:
      properties.ipConfigurations: [{name: main, properties: {subnet: {id: $subnet}}}]
  public_ip:
    type: Microsoft.Network/publicIPAddresses
    body: {sku.name: Standard, properties.publicIPAllocationMethod: Static}
  nat_gateway:
    type: Microsoft.Network/natGateways
    body: {sku.name: Standard}
  security_group:
    type: Microsoft.Network/networkSecurityGroups
  security_rule:
    type: Microsoft.Network/networkSecurityGroups/securityRules
    body:
      properties:
        priority: 100
        direction: Inbound
        access: Allow
        protocol: Tcp
        sourceAddressPrefix: "*"
        sourcePortRange: "*"
        destinationAddressPrefix: "*"
        destinationPortRange: "443"
  route_table:
    type: Microsoft.Network/routeTables
  route:
    type: Microsoft.Network/routeTables/routes
    body: {properties.addressPrefix: 0.0.0.0/0, properties.nextHopType: Internet}
  private_endpoint:
    type: Microsoft.Network/privateEndpoints
    body: {properties.subnet.id: $subnet, properties.customNetworkInterfaceName: endpoint-interface}
  azure_firewall:
    type: Microsoft.Network/azureFirewalls
    body:
      properties.ipConfigurations: [{name: main, properties: {subnet: {id: $subnet}}}]
  network_gateway:
    type: Microsoft.Network/virtualNetworkGateways
    body:
      properties.ipConfigurations: [{name: main, properties: {subnet: {id: $subnet}}}]
