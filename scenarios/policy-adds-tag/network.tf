resource "azurerm_network_security_group" "main" {
  name                = "web"
  location            = azurerm_resource_group.main.location
  resource_group_name = azurerm_resource_group.main.name
  tags                = { app = "shop" }

  depends_on = [azurerm_resource_group_policy_assignment.inherit]
}
