provider "azurerm" {
  features {}
}

locals {
  tiers = ["web", "app", "data"]
}

resource "azurerm_resource_group" "main" {
  name     = "platform"
  location = "West Europe"
}

resource "azurerm_subnet" "tier" {
  count                = length(local.tiers)
  name                 = local.tiers[count.index]
  resource_group_name  = azurerm_resource_group.main.name
  virtual_network_name = azurerm_virtual_network.main.name
  address_prefixes     = ["10.0.${count.index + 1}.0/24"]
}

resource "azurerm_subnet" "bastion" {
  name                 = "AzureBastionSubnet"
  resource_group_name  = azurerm_resource_group.main.name
  virtual_network_name = azurerm_virtual_network.main.name
  address_prefixes     = ["10.0.5.0/27"]
}

resource "azurerm_network_security_group" "tier" {
  count               = length(local.tiers)
  name                = "${local.tiers[count.index]}-rules"
  location            = azurerm_resource_group.main.location
  resource_group_name = azurerm_resource_group.main.name

  security_rule {
    name                       = "https"
    priority                   = 100
    direction                  = "Inbound"
    access                     = "Allow"
    protocol                   = "Tcp"
    source_address_prefix      = "VirtualNetwork"
    source_port_range          = "*"
    destination_address_prefix = "*"
    destination_port_range     = "443"
  }
}
