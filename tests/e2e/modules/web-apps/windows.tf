resource "azurerm_windows_web_app" "main" {
  name                = "windows-shop"
  resource_group_name = azurerm_resource_group.main.name
  location            = azurerm_resource_group.main.location
  service_plan_id     = azurerm_service_plan.main["Windows"].id

  dynamic "identity" {
    for_each = local.at_first
    content {
      type = "SystemAssigned"
    }
  }

  site_config {
    always_on         = !var.revised
    use_32_bit_worker = var.revised
    default_documents = [var.revised ? "home.html" : "index.html"]

    application_stack {
      current_stack  = var.revised ? "node" : "dotnet"
      dotnet_version = var.revised ? null : "v6.0"
      node_version   = var.revised ? "~18" : null
    }
  }

  logs {
    failed_request_tracing = var.revised
    http_logs {
      azure_blob_storage {
        sas_url           = local.sas_url
        retention_in_days = 3
      }
    }
  }

  dynamic "auth_settings" {
    for_each = local.at_first
    content {
      enabled          = true
      default_provider = "Google"
      google {
        client_id     = "shop"
        client_secret = "hunter2"
      }
    }
  }
}
