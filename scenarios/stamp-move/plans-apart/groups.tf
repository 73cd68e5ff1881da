resource "azurerm_resource_group" "apps" {
  name     = "apps"
  location = "East US"
}

resource "azurerm_resource_group" "plans" {
  name     = "plans-eastus"
  location = "East US"
}

# All of the region's plans share a group that holds nothing else.
locals {
  app_group   = azurerm_resource_group.apps
  plan_groups = { one = azurerm_resource_group.plans, two = azurerm_resource_group.plans }
}
