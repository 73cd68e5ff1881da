provider "azurerm" {
  features {}
}

data "azurerm_client_config" "me" {}

resource "azurerm_resource_group" "main" {
  name     = "vaults"
  location = "West Europe"
}

resource "azurerm_virtual_network" "main" {
  name                = "Hub"
  location            = azurerm_resource_group.main.location
  resource_group_name = azurerm_resource_group.main.name
  address_space       = ["10.0.0.0/16"]
}

resource "azurerm_subnet" "apps" {
  name                 = "Apps"
  resource_group_name  = azurerm_resource_group.main.name
  virtual_network_name = azurerm_virtual_network.main.name
  address_prefixes     = ["10.0.1.0/24"]
  service_endpoints    = ["Microsoft.KeyVault"]
}

resource "azurerm_key_vault" "main" {
  name                       = "Shop-Vault"
  location                   = azurerm_resource_group.main.location
  resource_group_name        = azurerm_resource_group.main.name
  tenant_id                  = data.azurerm_client_config.me.tenant_id
  sku_name                   = "premium"
  soft_delete_retention_days = 7

  network_acls {
    bypass                     = "AzureServices"
    default_action             = "Deny"
    ip_rules                   = ["203.0.113.10", "198.51.100.0/24"]
    virtual_network_subnet_ids = [azurerm_subnet.apps.id]
  }
}

resource "azurerm_key_vault_access_policy" "me" {
  key_vault_id       = azurerm_key_vault.main.id
  tenant_id          = data.azurerm_client_config.me.tenant_id
  object_id          = data.azurerm_client_config.me.object_id
  secret_permissions = ["Get", "Set", "Delete", "Purge"]
  key_permissions    = ["Get", "Create", "Delete", "Purge", "GetRotationPolicy", "SetRotationPolicy"]
  certificate_permissions = [
    "Get", "Create", "Import", "Delete", "Purge", "GetIssuers", "SetIssuers", "DeleteIssuers",
  ]
}

locals {
  vault_id = azurerm_key_vault_access_policy.me.key_vault_id
}

resource "azurerm_key_vault_secret" "password" {
  name            = "password"
  value           = "not-a-real-secret"
  content_type    = "text/plain"
  expiration_date = "2040-01-01T00:00:00Z"
  key_vault_id    = local.vault_id
  tags            = { owner = "shop" }
}

resource "azurerm_key_vault_key" "rsa" {
  name         = "wrapping"
  key_vault_id = local.vault_id
  key_type     = "RSA"
  key_size     = 2048
  key_opts     = ["unwrapKey", "wrapKey"]

  rotation_policy {
    expire_after         = "P90D"
    notify_before_expiry = "P29D"
    automatic {
      time_before_expiry = "P30D"
    }
  }
}

resource "azurerm_key_vault_key" "ec" {
  name         = "signing"
  key_vault_id = local.vault_id
  key_type     = "EC-HSM"
  curve        = "P-384"
  key_opts     = ["sign", "verify"]
}

resource "azurerm_key_vault_certificate" "generated" {
  name         = "generated"
  key_vault_id = local.vault_id

  certificate_policy {
    issuer_parameters {
      name = "Self"
    }
    key_properties {
      exportable = true
      key_size   = 2048
      key_type   = "RSA"
      reuse_key  = true
    }
    secret_properties {
      content_type = "application/x-pkcs12"
    }
    x509_certificate_properties {
      key_usage          = ["digitalSignature", "keyEncipherment"]
      subject            = "CN=shop.example.com"
      validity_in_months = 12
      subject_alternative_names {
        dns_names = ["shop.example.com"]
      }
    }
  }
}

data "azurerm_key_vault_secret" "pfx" {
  name         = azurerm_key_vault_certificate.generated.name
  key_vault_id = local.vault_id
}

resource "azurerm_key_vault_certificate" "imported" {
  name         = "imported"
  key_vault_id = local.vault_id

  certificate {
    contents = data.azurerm_key_vault_secret.pfx.value
  }
}

resource "azurerm_key_vault_certificate_issuer" "main" {
  name          = "authority"
  key_vault_id  = local.vault_id
  provider_name = "DigiCert"
  org_id        = "shop"
  account_id    = "0000"
  password      = "not-a-real-password"
}
