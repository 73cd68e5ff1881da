resource "azurerm_app_service_plan" "main" {
  for_each = local.plan_groups

  name                = "plan-${each.key}"
  resource_group_name = each.value.name
  location            = each.value.location

  sku {
    tier = "Free"
    size = "F1"
  }
}

resource "azurerm_app_service" "main" {
  name                = random_pet.app.id
  resource_group_name = local.app_group.name
  location            = local.app_group.location
  app_service_plan_id = azurerm_app_service_plan.main[var.plan].id
}
