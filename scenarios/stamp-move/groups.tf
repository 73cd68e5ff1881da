resource "azurerm_resource_group" "one" {
  name     = "group-one"
  location = "East US"
}

resource "azurerm_resource_group" "two" {
  name     = "group-two"
  location = "East US"
}

# Each plan has a group of its own.
locals {
  app_group   = azurerm_resource_group.one
  plan_groups = { one = azurerm_resource_group.one, two = azurerm_resource_group.two }
}
