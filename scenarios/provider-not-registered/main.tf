resource "azurerm_resource_group" "main" {
  name     = "shop"
  location = "westeurope"
}

resource "azurerm_monitor_workspace" "main" {
  name                = "metrics"
  location            = azurerm_resource_group.main.location
  resource_group_name = azurerm_resource_group.main.name
}
