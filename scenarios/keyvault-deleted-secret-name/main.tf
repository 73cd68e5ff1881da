data "azurerm_client_config" "me" {}

resource "azurerm_resource_group" "main" {
  name     = "shop"
  location = "West Europe"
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
    secret_permissions = ["Get", "Set", "Delete", "Recover"]
  }
}

resource "azurerm_key_vault_secret" "password" {
  name         = "password"
  value        = "not-a-real-secret"
  key_vault_id = azurerm_key_vault.main.id
}
