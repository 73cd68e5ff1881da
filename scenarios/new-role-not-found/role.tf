resource "azurerm_role_definition" "operator" {
  name  = "Shop Operator"
  scope = azurerm_resource_group.main.id

  permissions {
    actions = ["*/read", "Microsoft.Web/sites/restart/action"]
  }
}
