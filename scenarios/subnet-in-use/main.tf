provider "azurerm" {
  features {}
}

resource "azurerm_resource_group" "main" {
  name     = "platform"
  location = "eastus"
}

resource "azurerm_virtual_network" "main" {
  name                = "hub"
  resource_group_name = azurerm_resource_group.main.name
  location            = azurerm_resource_group.main.location
  address_space       = ["10.0.0.0/16"]
}

resource "azurerm_subnet" "apps" {
  name                 = "apps"
  resource_group_name  = azurerm_resource_group.main.name
  virtual_network_name = azurerm_virtual_network.main.name
  address_prefixes     = ["10.0.2.0/24"]
}
