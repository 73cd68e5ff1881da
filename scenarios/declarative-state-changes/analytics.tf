resource "azurerm_resource_group" "analytics" {
  name     = "analytics"
  location = "eastus"
}
