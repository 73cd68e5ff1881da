resource "azurerm_service_plan" "main" {
  for_each = local.plan_groups

  name                = "plan-${each.key}"
  resource_group_name = each.value.name
  location            = each.value.location
  os_type             = "Windows"
  sku_name            = "F1"
}

resource "azurerm_windows_web_app" "main" {
  name                = random_pet.app.id
  resource_group_name = local.app_group.name
  location            = local.app_group.location
  service_plan_id     = azurerm_service_plan.main[var.plan].id

  site_config {
    always_on = false # A Free plan does not offer it.
  }
}
