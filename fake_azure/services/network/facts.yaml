# Every type that sits in a subnet or has a public IP.
ip_configurations:
  - Microsoft.Network/networkInterfaces/ipConfigurations
  - Microsoft.Network/loadBalancers/frontendIPConfigurations
  - Microsoft.Network/applicationGateways/frontendIPConfigurations
  - Microsoft.Network/azureFirewalls/azureFirewallIpConfigurations
  - Microsoft.Network/applicationGateways/gatewayIPConfigurations
  - Microsoft.Network/virtualNetworkGateways/ipConfigurations
  - Microsoft.Network/virtualHubs/ipConfigurations
  - Microsoft.Network/bastionHosts/bastionHostIpConfigurations
  - Microsoft.Network/privateLinkServices/ipConfigurations
