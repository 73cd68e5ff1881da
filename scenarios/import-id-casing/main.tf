resource "azurerm_service_plan" "main" {
  name                = "shared"
  location            = "westeurope"
  resource_group_name = "shop"
  os_type             = "Linux"
  sku_name            = "B1"
}
