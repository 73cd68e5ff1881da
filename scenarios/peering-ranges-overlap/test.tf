variable "test_space" {
  default = "10.1.0.0/16"
}

resource "azurerm_virtual_network" "test" {
  name                = "test"
  location            = azurerm_resource_group.main.location
  resource_group_name = azurerm_resource_group.main.name
  address_space       = [var.test_space]

  # The second spoke comes later.
  depends_on = [azurerm_virtual_network_peering.hub_to_live]
}

resource "azurerm_virtual_network_peering" "hub_to_test" {
  name                      = "to-test"
  resource_group_name       = azurerm_resource_group.main.name
  virtual_network_name      = azurerm_virtual_network.hub.name
  remote_virtual_network_id = azurerm_virtual_network.test.id
}

resource "azurerm_virtual_network_peering" "test_to_hub" {
  name                      = "to-hub"
  resource_group_name       = azurerm_resource_group.main.name
  virtual_network_name      = azurerm_virtual_network.test.name
  remote_virtual_network_id = azurerm_virtual_network.hub.id
}
