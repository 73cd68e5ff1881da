provider "azurerm" {
  features {}
}

resource "azurerm_resource_group" "main" {
  name     = "media"
  location = "westeurope"
}

resource "azurerm_storage_account" "media" {
  name                     = "shopmedia"
  location                 = azurerm_resource_group.main.location
  resource_group_name      = azurerm_resource_group.main.name
  account_tier             = "Standard"
  account_replication_type = "LRS"

  blob_properties {
    versioning_enabled = true
  }
}
