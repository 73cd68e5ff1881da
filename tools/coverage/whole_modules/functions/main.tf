# A function app in a network, behind Front Door. It reads events, and reaches SQL through a private endpoint.
provider "azurerm" {
  features {}
}

resource "azurerm_resource_group" "main" {
  name     = "functions"
  location = "West Europe"
  tags     = local.tags
}

locals {
  group    = azurerm_resource_group.main.name
  location = azurerm_resource_group.main.location
  tags     = { owner = "platform", environment = "production" }
}

data "azurerm_client_config" "current" {}

resource "azurerm_virtual_network" "main" {
  name                = "functions"
  resource_group_name = local.group
  location            = local.location
  address_space       = ["10.30.0.0/16"]
}

resource "azurerm_subnet" "apps" {
  name                 = "apps"
  resource_group_name  = local.group
  virtual_network_name = azurerm_virtual_network.main.name
  address_prefixes     = ["10.30.1.0/24"]
  service_endpoints    = ["Microsoft.Storage", "Microsoft.KeyVault"]

  delegation {
    name = "apps"

    service_delegation {
      name    = "Microsoft.Web/serverFarms"
      actions = ["Microsoft.Network/virtualNetworks/subnets/action"]
    }
  }
}

resource "azurerm_subnet" "endpoints" {
  name                 = "endpoints"
  resource_group_name  = local.group
  virtual_network_name = azurerm_virtual_network.main.name
  address_prefixes     = ["10.30.2.0/24"]
}

resource "azurerm_log_analytics_workspace" "main" {
  name                = "functions"
  resource_group_name = local.group
  location            = local.location
  sku                 = "PerGB2018"
  retention_in_days   = 60
}

resource "azurerm_log_analytics_solution" "sql" {
  solution_name         = "SQLAdvancedThreatProtection"
  resource_group_name   = local.group
  location              = local.location
  workspace_resource_id = azurerm_log_analytics_workspace.main.id
  workspace_name        = azurerm_log_analytics_workspace.main.name

  plan {
    publisher = "Microsoft"
    product   = "OMSGallery/SQLAdvancedThreatProtection"
  }
}

resource "azurerm_application_insights" "main" {
  name                 = "functions"
  resource_group_name  = local.group
  location             = local.location
  workspace_id         = azurerm_log_analytics_workspace.main.id
  application_type     = "web"
  daily_data_cap_in_gb = 5
  sampling_percentage  = 50
}

resource "azurerm_storage_account" "main" {
  name                            = "ordersfunctions"
  resource_group_name             = local.group
  location                        = local.location
  account_tier                    = "Standard"
  account_replication_type        = "ZRS"
  allow_nested_items_to_be_public = false

  blob_properties {
    versioning_enabled = true

    delete_retention_policy {
      days = 14
    }
  }
}

resource "azurerm_service_plan" "main" {
  name                         = "functions"
  resource_group_name          = local.group
  location                     = local.location
  os_type                      = "Linux"
  sku_name                     = "EP1"
  maximum_elastic_worker_count = 10
}

resource "azurerm_linux_function_app" "orders" {
  name                       = "orders-functions"
  resource_group_name        = local.group
  location                   = local.location
  service_plan_id            = azurerm_service_plan.main.id
  storage_account_name       = azurerm_storage_account.main.name
  storage_account_access_key = azurerm_storage_account.main.primary_access_key
  virtual_network_subnet_id  = azurerm_subnet.apps.id
  https_only                 = true
  tags                       = local.tags

  app_settings = {
    EVENTS   = azurerm_eventhub_namespace_authorization_rule.listen.primary_connection_string
    DATABASE = "@Microsoft.KeyVault(SecretUri=${azurerm_key_vault_secret.database.versionless_id})"
  }

  identity {
    type = "SystemAssigned"
  }

  site_config {
    application_insights_connection_string = azurerm_application_insights.main.connection_string
    application_insights_key               = azurerm_application_insights.main.instrumentation_key
    vnet_route_all_enabled                 = true
    elastic_instance_minimum               = 1
    runtime_scale_monitoring_enabled       = true

    application_stack {
      python_version = "3.10"
    }

    ip_restriction {
      name        = "front-door"
      priority    = 100
      service_tag = "AzureFrontDoor.Backend"

      headers {
        x_azure_fdid = [azurerm_cdn_frontdoor_profile.main.resource_guid]
      }
    }
  }
}

resource "azurerm_monitor_diagnostic_setting" "orders" {
  name                       = "logs"
  target_resource_id         = azurerm_linux_function_app.orders.id
  log_analytics_workspace_id = azurerm_log_analytics_workspace.main.id

  enabled_log {
    category = "FunctionAppLogs"
  }

  metric {
    category = "AllMetrics"
  }
}
