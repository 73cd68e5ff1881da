resource "azurerm_firewall_policy" "wall" {
  name                = "wall"
  resource_group_name = local.group
  location            = local.location

  dns {
    proxy_enabled = true
  }
}

resource "azurerm_firewall_policy_rule_collection_group" "out" {
  name               = "out"
  firewall_policy_id = azurerm_firewall_policy.wall.id
  priority           = 200

  network_rule_collection {
    name     = "time"
    priority = 100
    action   = "Allow"

    rule {
      name                  = "ntp"
      protocols             = ["UDP"]
      source_addresses      = ["10.7.0.0/16"]
      destination_addresses = ["*"]
      destination_ports     = ["123"]
    }
  }
}

resource "azurerm_firewall" "wall" {
  name                = "wall"
  resource_group_name = local.group
  location            = local.location
  sku_name            = "AZFW_VNet"
  sku_tier            = "Standard"
  firewall_policy_id  = azurerm_firewall_policy.wall.id

  ip_configuration {
    name                 = "main"
    subnet_id            = azurerm_subnet.all["AzureFirewallSubnet"].id
    public_ip_address_id = azurerm_public_ip.all["firewall"].id
  }
}

resource "azurerm_route_table" "apps" {
  name                = "apps"
  resource_group_name = local.group
  location            = local.location

  route {
    name                   = "out"
    address_prefix         = "0.0.0.0/0"
    next_hop_type          = "VirtualAppliance"
    next_hop_in_ip_address = azurerm_firewall.wall.ip_configuration[0].private_ip_address
  }
}
