resource "azurerm_storage_share" "files" {
  name                 = "files"
  storage_account_name = azurerm_storage_account.main.name
  quota                = 50
  metadata             = { owner = "platform" }

  acl {
    id = "readers"
    access_policy {
      permissions = "rl"
      start       = "2024-07-02T09:38:21.0000000Z"
      expiry      = "2034-07-02T10:38:21.0000000Z"
    }
  }
}

resource "azurerm_storage_queue" "jobs" {
  name                 = "jobs"
  storage_account_name = azurerm_storage_account.main.name
  metadata             = { owner = "platform" }
}

resource "azurerm_storage_table" "people" {
  name                 = "People"
  storage_account_name = azurerm_storage_account.main.name
}

resource "azurerm_storage_account" "lake" {
  name                     = "examplelake"
  resource_group_name      = azurerm_resource_group.main.name
  location                 = azurerm_resource_group.main.location
  account_tier             = "Standard"
  account_replication_type = "LRS"
  is_hns_enabled           = true
}

resource "azurerm_storage_data_lake_gen2_filesystem" "raw" {
  name               = "raw"
  storage_account_id = azurerm_storage_account.lake.id
  properties         = { zone = base64encode("landing") }

  ace {
    type        = "user"
    id          = "7b1f4c0e-5d2a-4e83-9c61-0a3d8f2b6e14"
    permissions = "r-x"
  }
}
