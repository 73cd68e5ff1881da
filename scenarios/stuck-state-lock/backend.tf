terraform {
  backend "azurerm" {
    resource_group_name  = "tfstate"
    storage_account_name = "shopstate"
    container_name       = "tfstate"
    key                  = "shop.tfstate"
  }
}
