data "azurerm_client_config" "me" {}

resource "azurerm_resource_group" "main" {
  name     = "shop"
  location = "West Europe"
}

variable "app_policy_inline" {
  type    = bool
  default = false
}

locals {
  app = "7d1f4c52-3b0e-4a69-9c57-2e8a6b1d0f43"
}

resource "azurerm_key_vault" "main" {
  name                = "shop-vault"
  location            = azurerm_resource_group.main.location
  resource_group_name = azurerm_resource_group.main.name
  tenant_id           = data.azurerm_client_config.me.tenant_id
  sku_name            = "standard"

  access_policy {
    tenant_id          = data.azurerm_client_config.me.tenant_id
    object_id          = data.azurerm_client_config.me.object_id
    secret_permissions = ["Get", "Set"]
  }

  dynamic "access_policy" {
    for_each = var.app_policy_inline ? [local.app] : []
    content {
      tenant_id          = data.azurerm_client_config.me.tenant_id
      object_id          = access_policy.value
      secret_permissions = ["Get"]
    }
  }
}

resource "azurerm_key_vault_access_policy" "app" {
  count              = var.app_policy_inline ? 0 : 1
  key_vault_id       = azurerm_key_vault.main.id
  tenant_id          = data.azurerm_client_config.me.tenant_id
  object_id          = local.app
  secret_permissions = ["Get"]
}
