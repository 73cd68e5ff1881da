resource "azurerm_resource_group" "main" {
  name     = "guarded"
  location = "West Europe"
}

resource "azurerm_network_security_group" "web" {
  name                = "web"
  location            = azurerm_resource_group.main.location
  resource_group_name = azurerm_resource_group.main.name
}

resource "azurerm_management_lock" "web" {
  name       = "keep"
  scope      = azurerm_network_security_group.web.id
  lock_level = "CanNotDelete"
}
