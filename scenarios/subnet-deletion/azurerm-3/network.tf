resource "azurerm_virtual_network" "main" {
  name                = "hub"
  location            = azurerm_resource_group.main.location
  resource_group_name = azurerm_resource_group.main.name
  address_space       = ["10.0.0.0/16"]

  # The mistake: with one subnet here, the provider takes this for the whole list.
  subnet {
    name           = "GatewaySubnet"
    address_prefix = "10.0.10.0/27"
  }
}
