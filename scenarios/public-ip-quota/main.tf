variable "nodes" {
  type = number
}

resource "azurerm_resource_group" "main" {
  name     = "cluster"
  location = "West Europe"
}

resource "azurerm_public_ip" "node" {
  count               = var.nodes
  name                = "node-${count.index}"
  location            = azurerm_resource_group.main.location
  resource_group_name = azurerm_resource_group.main.name
  allocation_method   = "Static"
}
