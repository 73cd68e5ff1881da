data "azurerm_policy_definition" "inherit" {
  display_name = "Inherit a tag from the resource group"
}

resource "azurerm_resource_group" "main" {
  name     = "shop"
  location = "westeurope"
  tags     = { cost-centre = "4711" }
}

resource "azurerm_resource_group_policy_assignment" "inherit" {
  name                 = "inherit-cost-centre"
  location             = azurerm_resource_group.main.location
  resource_group_id    = azurerm_resource_group.main.id
  policy_definition_id = data.azurerm_policy_definition.inherit.id
  parameters           = jsonencode({ tagName = { value = "cost-centre" } })

  identity {
    type = "SystemAssigned"
  }
}
