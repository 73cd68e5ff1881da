# The network declares all five subnets, and the separate resources are switched off.
resource "azurerm_virtual_network" "main" {
  dynamic "subnet" {
    for_each = {
      web                = "10.0.1.0/24"
      app                = "10.0.2.0/24"
      data               = "10.0.3.0/24"
      AzureBastionSubnet = "10.0.5.0/27"
      GatewaySubnet      = "10.0.10.0/27"
    }
    content {
      name             = subnet.key
      address_prefixes = [subnet.value]
    }
  }
}

resource "azurerm_subnet" "tier" {
  count = 0
}

resource "azurerm_subnet" "bastion" {
  count = 0
}
