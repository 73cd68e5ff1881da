provider "azurerm" {
  features {}
}

data "azurerm_client_config" "current" {}

variable "revised" {
  type    = bool
  default = false
}

locals {
  password = "Correct-Horse-42"
}

resource "azurerm_resource_group" "main" {
  name     = "databases"
  location = "West Europe"
}

resource "azurerm_mssql_server" "main" {
  name                         = "shop-sql"
  resource_group_name          = azurerm_resource_group.main.name
  location                     = azurerm_resource_group.main.location
  version                      = "12.0"
  administrator_login          = "shop"
  administrator_login_password = local.password

  azuread_administrator {
    login_username = var.revised ? "operators" : "founders"
    object_id      = data.azurerm_client_config.current.object_id
  }

  identity {
    type = "SystemAssigned"
  }
}

resource "azurerm_mssql_database" "orders" {
  name      = "orders"
  server_id = azurerm_mssql_server.main.id
  sku_name  = var.revised ? "S1" : "S0"

  short_term_retention_policy {
    retention_days = 14
  }

  long_term_retention_policy {
    weekly_retention = "P4W"
    week_of_year     = 1
  }
}

resource "azurerm_cosmosdb_account" "main" {
  name                = "shop-cosmos"
  resource_group_name = azurerm_resource_group.main.name
  location            = azurerm_resource_group.main.location
  offer_type          = "Standard"

  consistency_policy {
    consistency_level = "Session"
  }

  dynamic "geo_location" {
    for_each = var.revised ? ["westeurope", "northeurope"] : ["westeurope"]
    content {
      location          = geo_location.value
      failover_priority = geo_location.key
    }
  }
}

resource "azurerm_cosmosdb_sql_database" "catalog" {
  name                = "catalog"
  resource_group_name = azurerm_resource_group.main.name
  account_name        = azurerm_cosmosdb_account.main.name
  throughput          = var.revised ? 500 : 400
}

resource "azurerm_redis_cache" "sessions" {
  name                = "shop-sessions"
  resource_group_name = azurerm_resource_group.main.name
  location            = azurerm_resource_group.main.location
  sku_name            = "Standard"
  family              = "C"
  capacity            = var.revised ? 2 : 1

  redis_configuration {
    maxmemory_policy = "allkeys-lru"
  }

  patch_schedule {
    day_of_week = "Sunday"
  }
}

resource "azurerm_postgresql_flexible_server" "main" {
  name                   = "shop-postgres"
  resource_group_name    = azurerm_resource_group.main.name
  location               = azurerm_resource_group.main.location
  version                = "14"
  zone                   = "1"
  sku_name               = "GP_Standard_D2s_v3"
  storage_mb             = 32768
  backup_retention_days  = var.revised ? 14 : 7
  administrator_login    = "shop"
  administrator_password = local.password

  maintenance_window {
    day_of_week = 6
    start_hour  = 2
  }
}
