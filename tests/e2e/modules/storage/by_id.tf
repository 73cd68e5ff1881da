resource "azurerm_storage_container" "by_id" {
  name                  = "by-id"
  storage_account_id    = azurerm_storage_account.main.id
  container_access_type = "blob"
}
