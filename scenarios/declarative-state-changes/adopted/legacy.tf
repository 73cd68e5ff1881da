resource "azurerm_resource_group" "legacy" {
  name     = "legacy"
  location = "eastus"
}
