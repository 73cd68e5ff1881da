variable "locked" {
  default = true
}

resource "azurerm_management_lock" "main" {
  count      = var.locked ? 1 : 0
  name       = "do-not-delete"
  scope      = azurerm_resource_group.main.id
  lock_level = "CanNotDelete"
}
