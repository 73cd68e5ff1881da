resource "azurerm_resource_group" "one" {
  name     = "group-one"
  location = "East US"
}

resource "azurerm_resource_group" "two" {
  name     = "group-two"
  location = "East US"
}
