resource "azurerm_service_plan" "one" {
  name                = "plan-one"
  resource_group_name = azurerm_resource_group.one.name
  location            = azurerm_resource_group.one.location
  os_type             = "Windows"
  sku_name            = "B1"
}

resource "azurerm_service_plan" "two" {
  name                = "plan-two"
  resource_group_name = azurerm_resource_group.two.name
  location            = azurerm_resource_group.two.location
  os_type             = "Windows"
  sku_name            = "S1"
}
