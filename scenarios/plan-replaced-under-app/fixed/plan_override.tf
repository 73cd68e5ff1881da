resource "azurerm_service_plan" "main" {
  lifecycle {
    create_before_destroy = true
  }
}
