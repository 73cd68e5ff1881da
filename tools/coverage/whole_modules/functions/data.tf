resource "azurerm_eventhub_namespace" "main" {
  name                     = "orders-events"
  resource_group_name      = local.group
  location                 = local.location
  sku                      = "Standard"
  auto_inflate_enabled     = true
  maximum_throughput_units = 4
}

resource "azurerm_eventhub" "orders" {
  name                = "orders"
  resource_group_name = local.group
  namespace_name      = azurerm_eventhub_namespace.main.name
  partition_count     = 4
  message_retention   = 3
}

resource "azurerm_eventhub_namespace_authorization_rule" "listen" {
  name                = "listen"
  resource_group_name = local.group
  namespace_name      = azurerm_eventhub_namespace.main.name
  listen              = true
}

resource "azurerm_mssql_server" "main" {
  name                          = "orders-sql"
  resource_group_name           = local.group
  location                      = local.location
  version                       = "12.0"
  administrator_login           = "orders"
  administrator_login_password  = "Only-for-the-fake-1"
  public_network_access_enabled = false
}

resource "azurerm_mssql_database" "orders" {
  name                        = "orders"
  server_id                   = azurerm_mssql_server.main.id
  sku_name                    = "GP_S_Gen5_2"
  min_capacity                = 0.5
  auto_pause_delay_in_minutes = 60
  max_size_gb                 = 32
  storage_account_type        = "Zone"
}

resource "azurerm_private_dns_zone" "sql" {
  name                = "privatelink.database.windows.net"
  resource_group_name = local.group
}

resource "azurerm_private_dns_zone_virtual_network_link" "sql" {
  name                  = "functions"
  resource_group_name   = local.group
  private_dns_zone_name = azurerm_private_dns_zone.sql.name
  virtual_network_id    = azurerm_virtual_network.main.id
}

resource "azurerm_private_endpoint" "sql" {
  name                          = "sql"
  resource_group_name           = local.group
  location                      = local.location
  subnet_id                     = azurerm_subnet.endpoints.id
  custom_network_interface_name = "sql-endpoint"

  private_service_connection {
    name                           = "sql"
    private_connection_resource_id = azurerm_mssql_server.main.id
    subresource_names              = ["sqlServer"]
    is_manual_connection           = false
  }

  private_dns_zone_group {
    name                 = "default"
    private_dns_zone_ids = [azurerm_private_dns_zone.sql.id]
  }
}

resource "azurerm_key_vault" "main" {
  name                = "orders-secrets"
  resource_group_name = local.group
  location            = local.location
  tenant_id           = data.azurerm_client_config.current.tenant_id
  sku_name            = "standard"
}

resource "azurerm_key_vault_access_policy" "deployer" {
  key_vault_id       = azurerm_key_vault.main.id
  tenant_id          = data.azurerm_client_config.current.tenant_id
  object_id          = data.azurerm_client_config.current.object_id
  secret_permissions = ["Get", "Set", "Delete", "Purge", "Recover"]
}

resource "azurerm_key_vault_access_policy" "orders" {
  key_vault_id       = azurerm_key_vault.main.id
  tenant_id          = azurerm_linux_function_app.orders.identity[0].tenant_id
  object_id          = azurerm_linux_function_app.orders.identity[0].principal_id
  secret_permissions = ["Get"]
}

resource "azurerm_key_vault_secret" "database" {
  name         = "database"
  key_vault_id = azurerm_key_vault_access_policy.deployer.key_vault_id
  value        = "Server=${azurerm_mssql_server.main.fully_qualified_domain_name};Database=${azurerm_mssql_database.orders.name}"
}
