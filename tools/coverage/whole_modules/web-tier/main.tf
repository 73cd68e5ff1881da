# Machines and scale sets behind load balancers, with their way in, their way out and their backups.
provider "azurerm" {
  features {}
}

resource "azurerm_resource_group" "main" {
  name     = "web-tier"
  location = "West Europe"
  tags     = local.tags
}

locals {
  group    = azurerm_resource_group.main.name
  location = azurerm_resource_group.main.location
  tags     = { owner = "platform", environment = "production" }
}

locals {
  password = "Only-for-the-fake-1"
}

resource "azurerm_virtual_network" "main" {
  name                = "web-tier"
  resource_group_name = local.group
  location            = local.location
  address_space       = ["10.20.0.0/16"]
  tags                = local.tags
}

resource "azurerm_subnet" "all" {
  for_each = { web = 1, workers = 2, AzureBastionSubnet = 3 }

  name                                          = each.key
  resource_group_name                           = local.group
  virtual_network_name                          = azurerm_virtual_network.main.name
  address_prefixes                              = ["10.20.${each.value}.0/24"]
  private_link_service_network_policies_enabled = each.key != "workers"
}

resource "azurerm_network_security_group" "web" {
  name                = "web"
  resource_group_name = local.group
  location            = local.location

  security_rule {
    name                       = "https"
    priority                   = 100
    direction                  = "Inbound"
    access                     = "Allow"
    protocol                   = "Tcp"
    source_port_range          = "*"
    destination_port_ranges    = ["80", "443"]
    source_address_prefix      = "Internet"
    destination_address_prefix = "*"
  }
}

resource "azurerm_subnet_network_security_group_association" "web" {
  subnet_id                 = azurerm_subnet.all["web"].id
  network_security_group_id = azurerm_network_security_group.web.id
}

resource "azurerm_public_ip_prefix" "main" {
  name                = "web-tier"
  resource_group_name = local.group
  location            = local.location
  prefix_length       = 30
  zones               = ["1", "2", "3"]
}

resource "azurerm_public_ip" "all" {
  for_each = toset(["front", "bastion"])

  name                = each.key
  resource_group_name = local.group
  location            = local.location
  sku                 = "Standard"
  allocation_method   = "Static"
  zones               = ["1", "2", "3"]
  public_ip_prefix_id = azurerm_public_ip_prefix.main.id
  domain_name_label   = "web-tier-${each.key}"
}

resource "azurerm_bastion_host" "main" {
  name                = "bastion"
  resource_group_name = local.group
  location            = local.location
  sku                 = "Standard"
  tunneling_enabled   = true

  ip_configuration {
    name                 = "main"
    subnet_id            = azurerm_subnet.all["AzureBastionSubnet"].id
    public_ip_address_id = azurerm_public_ip.all["bastion"].id
  }
}

resource "azurerm_traffic_manager_profile" "main" {
  name                   = "web-tier"
  resource_group_name    = local.group
  traffic_routing_method = "Priority"

  dns_config {
    relative_name = "web-tier"
    ttl           = 30
  }

  monitor_config {
    protocol = "HTTPS"
    port     = 443
    path     = "/health"
  }
}

resource "azurerm_traffic_manager_azure_endpoint" "west" {
  name               = "west"
  profile_id         = azurerm_traffic_manager_profile.main.id
  target_resource_id = azurerm_public_ip.all["front"].id
  priority           = 1
  weight             = 100
}

resource "azurerm_dns_zone" "main" {
  name                = "shop.example.com"
  resource_group_name = local.group
}

resource "azurerm_dns_cname_record" "www" {
  name                = "www"
  resource_group_name = local.group
  zone_name           = azurerm_dns_zone.main.name
  ttl                 = 300
  record              = azurerm_traffic_manager_profile.main.fqdn
}
