variable "plan" {
  description = "The plan that hosts the app: one or two."
  type        = string
}

locals {
  plans = { one = azurerm_service_plan.one, two = azurerm_service_plan.two }
}

resource "azurerm_windows_web_app" "shop" {
  name                = "contoso-shop"
  resource_group_name = azurerm_resource_group.one.name
  location            = azurerm_resource_group.one.location
  service_plan_id     = local.plans[var.plan].id

  site_config {}
}
