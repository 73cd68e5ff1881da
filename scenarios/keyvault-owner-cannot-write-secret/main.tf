data "azurerm_client_config" "me" {}

resource "azurerm_resource_group" "main" {
  name     = "shop"
  location = "West Europe"
}

variable "role" {
  type = string
}

resource "azurerm_key_vault" "main" {
  name                = "shop-vault"
  location            = azurerm_resource_group.main.location
  resource_group_name = azurerm_resource_group.main.name
  tenant_id           = data.azurerm_client_config.me.tenant_id
  sku_name            = "standard"

  rbac_authorization_enabled = true
}

resource "azurerm_role_assignment" "me" {
  scope                = azurerm_key_vault.main.id
  role_definition_name = var.role
  principal_id         = data.azurerm_client_config.me.object_id
}

resource "azurerm_key_vault_secret" "password" {
  name         = "password"
  value        = "not-a-real-secret"
  key_vault_id = azurerm_key_vault.main.id
  depends_on   = [azurerm_role_assignment.me]
}
