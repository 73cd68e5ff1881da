resource "azurerm_cosmosdb_sql_container" "products" {
  name                = "products"
  resource_group_name = azurerm_resource_group.main.name
  account_name        = azurerm_cosmosdb_account.main.name
  database_name       = azurerm_cosmosdb_sql_database.catalog.name
  partition_key_paths = ["/category"]

  autoscale_settings {
    max_throughput = 4000
  }

  unique_key {
    paths = ["/code"]
  }
}
