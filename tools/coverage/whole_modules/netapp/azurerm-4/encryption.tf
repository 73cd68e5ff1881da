data "azurerm_client_config" "current" {}

resource "azurerm_user_assigned_identity" "encryption" {
  name                = "encryption"
  resource_group_name = local.group
  location            = local.location
}

resource "azurerm_key_vault" "main" {
  name                     = "netapp-keys"
  resource_group_name      = local.group
  location                 = local.location
  tenant_id                = data.azurerm_client_config.current.tenant_id
  sku_name                 = "standard"
  purge_protection_enabled = true

  access_policy {
    tenant_id       = data.azurerm_client_config.current.tenant_id
    object_id       = data.azurerm_client_config.current.object_id
    key_permissions = ["Get", "Create", "Delete", "Purge", "Recover", "GetRotationPolicy"]
  }

  access_policy {
    tenant_id       = azurerm_user_assigned_identity.encryption.tenant_id
    object_id       = azurerm_user_assigned_identity.encryption.principal_id
    key_permissions = ["Get", "Encrypt", "Decrypt"]
  }
}

resource "azurerm_key_vault_key" "volumes" {
  name         = "volumes"
  key_vault_id = azurerm_key_vault.main.id
  key_type     = "RSA"
  key_size     = 2048
  key_opts     = ["encrypt", "decrypt", "wrapKey", "unwrapKey"]
}

resource "azurerm_netapp_account" "confidential" {
  name                = "confidential"
  resource_group_name = local.group
  location            = local.location

  identity {
    type         = "UserAssigned"
    identity_ids = [azurerm_user_assigned_identity.encryption.id]
  }
}

resource "azurerm_netapp_account_encryption" "confidential" {
  netapp_account_id         = azurerm_netapp_account.confidential.id
  user_assigned_identity_id = azurerm_user_assigned_identity.encryption.id
  encryption_key            = azurerm_key_vault_key.volumes.versionless_id
}
