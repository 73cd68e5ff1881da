variable "group" {
  default = "shop"
}

resource "azurerm_resource_group" "main" {
  name     = var.group
  location = "westeurope"
}

resource "azurerm_storage_account" "main" {
  name                     = "shoporders"
  location                 = azurerm_resource_group.main.location
  resource_group_name      = azurerm_resource_group.main.name
  account_tier             = "Standard"
  account_replication_type = "LRS"
}
