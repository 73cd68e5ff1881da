variable "principal_id" {
  type = string
}

resource "azurerm_role_assignment" "reader" {
  scope                = azurerm_resource_group.main.id
  role_definition_name = "Reader"
  principal_id         = var.principal_id

  timeouts {
    create = "1m"
  }
}
