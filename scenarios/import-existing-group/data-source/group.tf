data "azurerm_resource_group" "main" {
  name = "shop"
}

output "location" {
  value = data.azurerm_resource_group.main.location
}
