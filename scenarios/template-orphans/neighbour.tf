resource "azurerm_route_table" "neighbour" {
  name                = "neighbour"
  location            = azurerm_resource_group.main.location
  resource_group_name = azurerm_resource_group.main.name
}
