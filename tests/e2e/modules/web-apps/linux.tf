resource "azurerm_linux_web_app" "main" {
  name                    = "Linux-Shop"
  resource_group_name     = azurerm_resource_group.main.name
  location                = azurerm_resource_group.main.location
  service_plan_id         = azurerm_service_plan.main["Linux"].id
  https_only              = !var.revised
  client_affinity_enabled = var.revised
  app_settings            = var.revised ? { MODE = "b" } : { MODE = "a", "Db.Login" = "hunter2" }
  tags                    = var.revised ? {} : { team = "shop" }

  identity {
    type         = var.revised ? "SystemAssigned" : "SystemAssigned, UserAssigned"
    identity_ids = var.revised ? null : [azurerm_user_assigned_identity.main.id]
  }

  site_config {
    always_on                         = !var.revised
    http2_enabled                     = true
    ftps_state                        = var.revised ? "Disabled" : "FtpsOnly"
    app_command_line                  = var.revised ? null : "npm start"
    health_check_path                 = "/health"
    health_check_eviction_time_in_min = var.revised ? 2 : 5

    application_stack {
      node_version   = var.revised ? null : "18-lts"
      python_version = var.revised ? "3.11" : null
    }

    dynamic "ip_restriction" {
      for_each = local.at_first
      content {
        name       = "office"
        ip_address = "203.0.113.0/24"
        priority   = 100
      }
    }

    scm_ip_restriction {
      service_tag = "AzureCloud"
      name        = "builds"
    }

    cors {
      allowed_origins     = [var.revised ? "https://b.example.com" : "https://a.example.com"]
      support_credentials = !var.revised
    }
  }

  dynamic "connection_string" {
    for_each = local.at_first
    content {
      name  = "orders"
      type  = "PostgreSQL"
      value = "host=db user=shop hunter2"
    }
  }

  dynamic "sticky_settings" {
    for_each = local.at_first
    content {
      connection_string_names = ["orders"]
    }
  }

  dynamic "logs" {
    for_each = local.at_first
    content {
      detailed_error_messages = true
      application_logs {
        file_system_level = "Warning"
      }
      http_logs {
        file_system {
          retention_in_days = 4
          retention_in_mb   = 25
        }
      }
    }
  }

  dynamic "backup" {
    for_each = local.at_first
    content {
      name                = "nightly"
      storage_account_url = local.sas_url
      schedule {
        frequency_interval = 1
        frequency_unit     = "Day"
      }
    }
  }

  dynamic "storage_account" {
    for_each = local.at_first
    content {
      name         = "uploads"
      type         = "AzureFiles"
      account_name = "store"
      share_name   = "uploads"
      access_key   = "aHVudGVyMg=="
      mount_path   = "/uploads"
    }
  }

  dynamic "auth_settings_v2" {
    for_each = local.at_first
    content {
      auth_enabled           = true
      require_authentication = true
      default_provider       = "azureactivedirectory"
      active_directory_v2 {
        client_id                  = "11111111-1111-1111-1111-111111111111"
        client_secret_setting_name = "MODE"
        tenant_auth_endpoint       = "https://login.microsoftonline.com/common/v2.0"
      }
      login {
        token_store_enabled = true
      }
    }
  }
}
