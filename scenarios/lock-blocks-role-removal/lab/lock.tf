resource "azurerm_management_lock" "main" {
  name       = "do-not-delete"
  scope      = azurerm_resource_group.main.id
  lock_level = "CanNotDelete"
}
