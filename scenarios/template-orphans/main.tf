resource "azurerm_resource_group" "main" {
  name     = "analytics"
  location = "West Europe"
}
