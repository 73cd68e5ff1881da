variable "location" {
  default = "eastus"
}

variable "tags" {
  type    = map(string)
  default = {}
}

resource "azurerm_resource_group" "main" {
  name     = "shop"
  location = "westeurope"
}

resource "azurerm_network_security_group" "main" {
  name                = "web"
  location            = var.location
  resource_group_name = azurerm_resource_group.main.name
  tags                = var.tags
}
