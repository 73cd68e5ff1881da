resource "azurerm_resource_group" "main" {
  name     = "web"
  location = "eastus"
}
