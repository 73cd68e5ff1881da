resource "azurerm_resource_group" "one" {
  name     = "group-one"
  location = "East US"
}

# Both plans share the app's group.
locals {
  app_group   = azurerm_resource_group.one
  plan_groups = { one = azurerm_resource_group.one, two = azurerm_resource_group.one }
}
