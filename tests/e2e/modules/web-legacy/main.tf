provider "azurerm" {
  features {}
}

variable "revised" {
  description = "Whether to change or remove most settings, to test updates in place."
  type        = bool
  default     = false
}

locals {
  at_first = var.revised ? [] : [1]
}

resource "azurerm_resource_group" "main" {
  name     = "web"
  location = "West Europe"
}

resource "azurerm_user_assigned_identity" "main" {
  name                = "web"
  resource_group_name = azurerm_resource_group.main.name
  location            = azurerm_resource_group.main.location
}

resource "azurerm_app_service_plan" "windows" {
  name                = "windows"
  resource_group_name = azurerm_resource_group.main.name
  location            = azurerm_resource_group.main.location

  sku {
    tier     = var.revised ? "PremiumV2" : "Standard"
    size     = var.revised ? "P1v2" : "S1"
    capacity = 2
  }
}

resource "azurerm_app_service_plan" "linux" {
  name                = "linux"
  resource_group_name = azurerm_resource_group.main.name
  location            = azurerm_resource_group.main.location
  kind                = "Linux"
  reserved            = true

  sku {
    tier = "Basic"
    size = "B1"
  }
}

resource "azurerm_app_service" "windows" {
  name                    = "windows-shop"
  resource_group_name     = azurerm_resource_group.main.name
  location                = azurerm_resource_group.main.location
  app_service_plan_id     = azurerm_app_service_plan.windows.id
  client_affinity_enabled = false
  https_only              = var.revised
  app_settings            = { REVISED = var.revised }
  tags                    = { revised = var.revised }

  identity {
    type         = "SystemAssigned, UserAssigned"
    identity_ids = [azurerm_user_assigned_identity.main.id]
  }

  site_config {
    always_on                = !var.revised
    dotnet_framework_version = "v4.0"

    ip_restriction {
      ip_address = var.revised ? "198.51.100.0/24" : "203.0.113.0/24"
    }

    cors {
      allowed_origins = ["https://example.com"]
    }
  }

  connection_string {
    name  = "orders"
    type  = "SQLAzure"
    value = "Server=db;Revised=${var.revised}"
  }

  auth_settings {
    enabled = !var.revised
    active_directory {
      client_id     = "11111111-1111-1111-1111-111111111111"
      client_secret = "hunter2"
    }
  }

  logs {
    http_logs {
      file_system {
        retention_in_days = var.revised ? 7 : 4
        retention_in_mb   = 25
      }
    }
  }

  dynamic "backup" {
    for_each = local.at_first
    content {
      name                = "nightly"
      storage_account_url = "https://store.blob.core.windows.net/web?sv=2022-11-02&sig=c2lnbmF0dXJl"
      schedule {
        frequency_interval = 1
        frequency_unit     = "Day"
      }
    }
  }
}

resource "azurerm_app_service_slot" "staging" {
  name                = "staging"
  app_service_name    = azurerm_app_service.windows.name
  resource_group_name = azurerm_resource_group.main.name
  location            = azurerm_resource_group.main.location
  app_service_plan_id = azurerm_app_service_plan.windows.id
  app_settings        = { REVISED = var.revised }
}

resource "azurerm_app_service" "linux" {
  name                = "linux-shop"
  resource_group_name = azurerm_resource_group.main.name
  location            = azurerm_resource_group.main.location
  app_service_plan_id = azurerm_app_service_plan.linux.id

  site_config {
    linux_fx_version = var.revised ? "PHP|7.4" : "PHP|7.3"
  }

  source_control {
    repo_url           = "https://git.example.com/shop.git"
    branch             = "main"
    manual_integration = true
  }
}
