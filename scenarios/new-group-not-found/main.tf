resource "azurerm_resource_group" "main" {
  name     = "shop"
  location = "West Europe"
}
