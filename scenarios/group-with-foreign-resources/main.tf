resource "azurerm_resource_group" "main" {
  name     = "sandbox"
  location = "West Europe"
}

resource "azurerm_network_security_group" "managed" {
  name                = "managed"
  location            = azurerm_resource_group.main.location
  resource_group_name = azurerm_resource_group.main.name
}
