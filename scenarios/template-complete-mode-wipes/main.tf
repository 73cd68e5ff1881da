variable "mode" {
  default = "Complete"
}

resource "azurerm_resource_group" "main" {
  name     = "shop"
  location = "westeurope"
}

resource "azurerm_network_security_group" "main" {
  name                = "web"
  location            = azurerm_resource_group.main.location
  resource_group_name = azurerm_resource_group.main.name
}

resource "azurerm_resource_group_template_deployment" "main" {
  name                = "extras"
  resource_group_name = azurerm_resource_group.main.name
  deployment_mode     = var.mode

  template_content = jsonencode({
    "$schema"      = "https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#"
    contentVersion = "1.0.0.0"
    resources      = []
  })

  depends_on = [azurerm_network_security_group.main]
}
