provider "azurerm" {
  alias = "data_team"
  features {}
}

resource "azurerm_subnet" "data" {
  provider             = azurerm.data_team
  name                 = "data"
  resource_group_name  = azurerm_resource_group.main.name
  virtual_network_name = azurerm_virtual_network.hub.name
  address_prefixes     = ["10.0.2.0/24"]

  depends_on = [azurerm_subnet.web]
}
