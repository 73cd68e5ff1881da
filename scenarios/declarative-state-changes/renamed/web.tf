resource "azurerm_resource_group" "web" {
  name     = "web"
  location = "eastus"
}
