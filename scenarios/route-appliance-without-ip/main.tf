provider "azurerm" {
  features {}
}

resource "azurerm_resource_group" "main" {
  name     = "shop"
  location = "westeurope"
}

variable "firewall_address" {
  type    = string
  default = null
}

resource "azurerm_route_table" "egress" {
  name                = "egress"
  location            = azurerm_resource_group.main.location
  resource_group_name = azurerm_resource_group.main.name

  route {
    name                   = "everything"
    address_prefix         = "0.0.0.0/0"
    next_hop_type          = "VirtualAppliance"
    next_hop_in_ip_address = var.firewall_address
  }
}
