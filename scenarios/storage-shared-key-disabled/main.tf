provider "azurerm" {
  features {}
  storage_use_azuread = var.use_entra
}

resource "azurerm_resource_group" "main" {
  name     = "shop"
  location = "westeurope"
}

variable "use_entra" {
  default = false
}

resource "azurerm_storage_account" "main" {
  name                      = "shopdata"
  resource_group_name       = azurerm_resource_group.main.name
  location                  = azurerm_resource_group.main.location
  account_tier              = "Standard"
  account_replication_type  = "LRS"
  shared_access_key_enabled = false
}
