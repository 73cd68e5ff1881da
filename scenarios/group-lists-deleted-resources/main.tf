resource "azurerm_resource_group" "main" {
  name     = "stamp"
  location = "West Europe"
}

resource "azurerm_network_security_group" "web" {
  name                = "web"
  location            = azurerm_resource_group.main.location
  resource_group_name = azurerm_resource_group.main.name
}
