# Valid for azurerm 2, 3 and 4. by_id.tf needs 4.
provider "azurerm" {
  features {}
}

resource "azurerm_resource_group" "main" {
  name     = "storage"
  location = "westeurope"
}

resource "azurerm_storage_account" "main" {
  name                     = "examplesite"
  resource_group_name      = azurerm_resource_group.main.name
  location                 = azurerm_resource_group.main.location
  account_tier             = "Standard"
  account_replication_type = "RAGRS"

  static_website {
    index_document = "index.html"
  }
}

resource "azurerm_storage_container" "by_name" {
  name                 = "by-name"
  storage_account_name = azurerm_storage_account.main.name
  metadata             = { owner = "platform" }
}

resource "azurerm_storage_blob" "page" {
  name                   = "docs/read me.html"
  storage_account_name   = azurerm_storage_account.main.name
  storage_container_name = azurerm_storage_container.by_name.name
  type                   = "Block"
  content_type           = "text/html"
  source_content         = "<h1>Hello</h1>"
  metadata               = { kind = "page" }
}
