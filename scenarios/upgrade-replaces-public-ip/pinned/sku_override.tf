resource "azurerm_public_ip" "gateway" {
  sku = "Basic"
}
