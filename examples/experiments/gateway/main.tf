provider "azurerm" {
  features {}
}

resource "azurerm_resource_group" "main" {
  name     = "edge"
  location = "westeurope"
}

variable "allocation" {
  default = "Static"
}

resource "azurerm_public_ip" "gateway" {
  name                = "gateway"
  location            = azurerm_resource_group.main.location
  resource_group_name = azurerm_resource_group.main.name
  allocation_method   = var.allocation
  sku_tier            = "Regional"
}
