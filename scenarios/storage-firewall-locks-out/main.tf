provider "azurerm" {
  features {}
}

resource "azurerm_resource_group" "main" {
  name     = "shop"
  location = "westeurope"
}

variable "admitted" {
  type    = list(string)
  default = ["203.0.113.10"]
}

resource "azurerm_storage_account" "main" {
  name                     = "shopdata"
  resource_group_name      = azurerm_resource_group.main.name
  location                 = azurerm_resource_group.main.location
  account_tier             = "Standard"
  account_replication_type = "LRS"

  network_rules {
    default_action = "Deny"
    ip_rules       = var.admitted
  }
}

resource "azurerm_storage_container" "main" {
  name                 = "orders"
  storage_account_name = azurerm_storage_account.main.name
}
