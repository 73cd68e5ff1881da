variable "name" {
  default = "edge"
}

variable "zone" {
  default = "1"
}

resource "azurerm_resource_group" "main" {
  name     = "shop"
  location = "westeurope"
}

resource "azurerm_public_ip" "main" {
  name                = var.name
  location            = azurerm_resource_group.main.location
  resource_group_name = azurerm_resource_group.main.name
  allocation_method   = "Static"
  zones               = [var.zone]

  lifecycle {
    create_before_destroy = true
  }
}
