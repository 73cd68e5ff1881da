namespace: Microsoft.Network
rules:
  - name: team.no-tiny-subnets
    type: virtualNetworks/subnets
    says: A subnet has at least 16 addresses.
    require: cidr(self.properties.addressPrefix).length <= 28
    error: {code: SubnetTooSmall, message: "Subnet {name} is too small."}
    examples:
      refused: {properties.addressPrefix: 10.0.1.0/29}
      accepted: {properties.addressPrefix: 10.0.1.0/28}
