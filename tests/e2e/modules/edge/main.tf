provider "azurerm" {
  features {}
}

resource "azurerm_resource_group" "edge" {
  name     = "edge"
  location = "West Europe"
}

locals {
  group    = azurerm_resource_group.edge.name
  location = azurerm_resource_group.edge.location
}

resource "azurerm_virtual_network" "edge" {
  name                = "edge"
  resource_group_name = local.group
  location            = local.location
  address_space       = ["10.7.0.0/16"]
}

resource "azurerm_subnet" "all" {
  for_each             = { apps = 1, endpoints = 2, gateway = 3, AzureFirewallSubnet = 4 }
  name                 = each.key
  resource_group_name  = local.group
  virtual_network_name = azurerm_virtual_network.edge.name
  address_prefixes     = ["10.7.${each.value}.0/24"]
}

resource "azurerm_public_ip" "all" {
  for_each            = toset(["nat", "gateway", "firewall"])
  name                = each.key
  resource_group_name = local.group
  location            = local.location
  sku                 = "Standard"
  allocation_method   = "Static"
}

resource "azurerm_nat_gateway" "out" {
  name                = "out"
  resource_group_name = local.group
  location            = local.location
}

resource "azurerm_nat_gateway_public_ip_association" "out" {
  nat_gateway_id       = azurerm_nat_gateway.out.id
  public_ip_address_id = azurerm_public_ip.all["nat"].id
}

resource "azurerm_subnet_nat_gateway_association" "apps" {
  subnet_id      = azurerm_subnet.all["apps"].id
  nat_gateway_id = azurerm_nat_gateway.out.id
}
