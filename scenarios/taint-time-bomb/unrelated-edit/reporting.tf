resource "azurerm_resource_group" "reporting" {
  name     = "reporting"
  location = "eastus"
}
