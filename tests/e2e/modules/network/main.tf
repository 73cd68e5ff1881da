# Every network type and association, in the syntax that azurerm 3 and 4 share.
provider "azurerm" {
  features {}
}

resource "azurerm_resource_group" "main" {
  name     = "Network-Module"
  location = "West Europe"
}

locals {
  group    = azurerm_resource_group.main.name
  location = azurerm_resource_group.main.location
}

resource "azurerm_virtual_network" "main" {
  name                = "hub"
  location            = local.location
  resource_group_name = local.group
  address_space       = ["10.0.0.0/16", "10.1.0.0/16", "fd00:db8::/48"]
  dns_servers         = ["10.0.0.5", "10.0.0.4"]
  bgp_community       = "12076:20000"
  tags                = { owner = "platform" }
}

resource "azurerm_subnet" "web" {
  name                 = "web"
  resource_group_name  = local.group
  virtual_network_name = azurerm_virtual_network.main.name
  address_prefixes     = ["10.0.1.0/24", "fd00:db8:0:1::/64"]
  service_endpoints    = ["Microsoft.Storage", "Microsoft.KeyVault"]
}

resource "azurerm_subnet" "apps" {
  name                 = "apps"
  resource_group_name  = local.group
  virtual_network_name = azurerm_virtual_network.main.name
  address_prefixes     = ["10.1.0.0/26"]

  delegation {
    name = "app-service"
    service_delegation {
      name    = "Microsoft.Web/serverFarms"
      actions = ["Microsoft.Network/virtualNetworks/subnets/action"]
    }
  }
}

resource "azurerm_application_security_group" "web" {
  name                = "web"
  location            = local.location
  resource_group_name = local.group
}

resource "azurerm_network_security_group" "inline" {
  name                = "inline"
  location            = local.location
  resource_group_name = local.group

  security_rule {
    name                                       = "web"
    description                                = "The offices reach the web servers."
    priority                                   = 100
    direction                                  = "Inbound"
    access                                     = "Allow"
    protocol                                   = "Tcp"
    source_address_prefixes                    = ["192.0.2.0/24", "203.0.113.7"]
    source_port_range                          = "*"
    destination_application_security_group_ids = [azurerm_application_security_group.web.id]
    destination_port_ranges                    = ["80", "8000-8080"]
  }
}

resource "azurerm_network_security_group" "apart" {
  name                = "apart"
  location            = local.location
  resource_group_name = local.group
}

resource "azurerm_network_security_rule" "storage" {
  name                                  = "storage"
  resource_group_name                   = local.group
  network_security_group_name           = azurerm_network_security_group.apart.name
  priority                              = 4096
  direction                             = "Outbound"
  access                                = "Deny"
  protocol                              = "*"
  source_application_security_group_ids = [azurerm_application_security_group.web.id]
  source_port_range                     = "*"
  destination_address_prefix            = "Storage.WestEurope"
  destination_port_range                = "443"
}

resource "azurerm_route_table" "inline" {
  name                = "inline"
  location            = local.location
  resource_group_name = local.group

  route {
    name                   = "firewall"
    address_prefix         = "0.0.0.0/0"
    next_hop_type          = "VirtualAppliance"
    next_hop_in_ip_address = "10.0.0.4"
  }

  route {
    name           = "local"
    address_prefix = "10.1.0.0/16"
    next_hop_type  = "VnetLocal"
  }
}

resource "azurerm_route_table" "apart" {
  name                = "apart"
  location            = local.location
  resource_group_name = local.group
}

resource "azurerm_route" "monitor" {
  name                = "monitor"
  resource_group_name = local.group
  route_table_name    = azurerm_route_table.apart.name
  address_prefix      = "AzureMonitor"
  next_hop_type       = "Internet"
}

resource "azurerm_subnet_network_security_group_association" "web" {
  subnet_id                 = azurerm_subnet.web.id
  network_security_group_id = azurerm_network_security_group.inline.id
}

resource "azurerm_subnet_route_table_association" "apps" {
  subnet_id      = azurerm_subnet.apps.id
  route_table_id = azurerm_route_table.inline.id
}

resource "azurerm_public_ip" "web" {
  for_each                = toset(["IPv4", "IPv6"])
  name                    = "web-${each.key}"
  location                = local.location
  resource_group_name     = local.group
  sku                     = "Standard"
  allocation_method       = "Static"
  ip_version              = each.key
  domain_name_label       = "web-${lower(each.key)}"
  idle_timeout_in_minutes = 30
}

resource "azurerm_network_interface" "web" {
  name                    = "web"
  location                = local.location
  resource_group_name     = local.group
  dns_servers             = ["10.0.0.4"]
  internal_dns_name_label = "web"

  ip_configuration {
    name                          = "main"
    primary                       = true
    subnet_id                     = azurerm_subnet.web.id
    private_ip_address_allocation = "Dynamic"
    public_ip_address_id          = azurerm_public_ip.web["IPv4"].id
  }

  ip_configuration {
    name                          = "static"
    subnet_id                     = azurerm_subnet.web.id
    private_ip_address_allocation = "Static"
    private_ip_address            = "10.0.1.4"
  }

  ip_configuration {
    name                          = "six"
    subnet_id                     = azurerm_subnet.web.id
    private_ip_address_allocation = "Dynamic"
    private_ip_address_version    = "IPv6"
    public_ip_address_id          = azurerm_public_ip.web["IPv6"].id
  }

  lifecycle {
    postcondition {
      condition     = self.private_ip_addresses == tolist(["10.0.1.5", "10.0.1.4", "fd00:db8:0:1::4"])
      error_message = "A dynamic address is the lowest that is free."
    }
  }
}

resource "azurerm_network_interface_security_group_association" "web" {
  network_interface_id      = azurerm_network_interface.web.id
  network_security_group_id = azurerm_network_security_group.apart.id
}

resource "azurerm_network_interface_application_security_group_association" "web" {
  network_interface_id          = azurerm_network_interface.web.id
  application_security_group_id = azurerm_application_security_group.web.id
}
