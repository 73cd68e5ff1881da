resource "azurerm_storage_account" "data" {
  name                     = "edgedata"
  resource_group_name      = local.group
  location                 = local.location
  account_tier             = "Standard"
  account_replication_type = "LRS"
}

resource "azurerm_private_dns_zone" "blob" {
  name                = "privatelink.blob.core.windows.net"
  resource_group_name = local.group
}

resource "azurerm_private_dns_zone_virtual_network_link" "blob" {
  name                  = "edge"
  resource_group_name   = local.group
  private_dns_zone_name = azurerm_private_dns_zone.blob.name
  virtual_network_id    = azurerm_virtual_network.edge.id
}

resource "azurerm_private_endpoint" "blob" {
  name                = "blob"
  resource_group_name = local.group
  location            = local.location
  subnet_id           = azurerm_subnet.all["endpoints"].id

  private_service_connection {
    name                           = "blob"
    private_connection_resource_id = azurerm_storage_account.data.id
    subresource_names              = ["blob"]
    is_manual_connection           = false
  }

  private_dns_zone_group {
    name                 = "default"
    private_dns_zone_ids = [azurerm_private_dns_zone.blob.id]
  }

  lifecycle {
    postcondition {
      condition     = self.private_dns_zone_configs[0].record_sets[0].ip_addresses[0] == "10.7.2.4"
      error_message = "The zone must hold the first address of the endpoint's subnet."
    }
  }
}
