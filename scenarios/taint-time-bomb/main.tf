provider "azurerm" {
  features {}
}

resource "azurerm_resource_group" "production" {
  name     = "production"
  location = "eastus"
}
