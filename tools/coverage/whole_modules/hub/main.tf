# A hub with a VPN to the office, a spoke that uses its gateway, and a virtual WAN beside them.
provider "azurerm" {
  features {}
}

resource "azurerm_resource_group" "main" {
  name     = "hub"
  location = "West Europe"
  tags     = local.tags
}

locals {
  group    = azurerm_resource_group.main.name
  location = azurerm_resource_group.main.location
  tags     = { owner = "platform", environment = "production" }
}

resource "azurerm_virtual_network" "all" {
  for_each = { hub = 40, spoke = 41, branch = 42 }

  name                = each.key
  resource_group_name = local.group
  location            = local.location
  address_space       = ["10.${each.value}.0.0/16"]
}

resource "azurerm_subnet" "gateway" {
  name                 = "GatewaySubnet"
  resource_group_name  = local.group
  virtual_network_name = azurerm_virtual_network.all["hub"].name
  address_prefixes     = ["10.40.0.0/27"]
}

resource "azurerm_public_ip" "gateway" {
  name                = "gateway"
  resource_group_name = local.group
  location            = local.location
  sku                 = "Standard"
  allocation_method   = "Static"
  zones               = ["1", "2", "3"]
}

resource "azurerm_virtual_network_gateway" "main" {
  name                = "hub"
  resource_group_name = local.group
  location            = local.location
  type                = "Vpn"
  vpn_type            = "RouteBased"
  sku                 = "VpnGw2AZ"
  generation          = "Generation2"

  ip_configuration {
    name                 = "main"
    subnet_id            = azurerm_subnet.gateway.id
    public_ip_address_id = azurerm_public_ip.gateway.id
  }
}

resource "azurerm_local_network_gateway" "office" {
  name                = "office"
  resource_group_name = local.group
  location            = local.location
  gateway_address     = "203.0.113.10"
  address_space       = ["192.168.0.0/20"]
}

resource "azurerm_virtual_network_gateway_connection" "office" {
  name                       = "office"
  resource_group_name        = local.group
  location                   = local.location
  type                       = "IPsec"
  virtual_network_gateway_id = azurerm_virtual_network_gateway.main.id
  local_network_gateway_id   = azurerm_local_network_gateway.office.id
  shared_key                 = "only-for-the-fake"

  ipsec_policy {
    dh_group         = "DHGroup14"
    ike_encryption   = "AES256"
    ike_integrity    = "SHA256"
    ipsec_encryption = "AES256"
    ipsec_integrity  = "SHA256"
    pfs_group        = "PFS2048"
    sa_lifetime      = 27000
  }
}

resource "azurerm_virtual_network_peering" "to_spoke" {
  name                      = "to-spoke"
  resource_group_name       = local.group
  virtual_network_name      = azurerm_virtual_network.all["hub"].name
  remote_virtual_network_id = azurerm_virtual_network.all["spoke"].id
  allow_gateway_transit     = true
}

resource "azurerm_virtual_network_peering" "to_hub" {
  name                      = "to-hub"
  resource_group_name       = local.group
  virtual_network_name      = azurerm_virtual_network.all["spoke"].name
  remote_virtual_network_id = azurerm_virtual_network.all["hub"].id
  allow_forwarded_traffic   = true
  use_remote_gateways       = true

  depends_on = [azurerm_virtual_network_gateway.main, azurerm_virtual_network_peering.to_spoke]
}

resource "azurerm_virtual_wan" "main" {
  name                = "wan"
  resource_group_name = local.group
  location            = local.location
}

resource "azurerm_virtual_hub" "west" {
  name                = "west"
  resource_group_name = local.group
  location            = local.location
  virtual_wan_id      = azurerm_virtual_wan.main.id
  address_prefix      = "10.43.0.0/23"
  sku                 = "Standard"
}

resource "azurerm_virtual_hub_connection" "branch" {
  name                      = "branch"
  virtual_hub_id            = azurerm_virtual_hub.west.id
  remote_virtual_network_id = azurerm_virtual_network.all["branch"].id
}
