resource "azurerm_windows_web_app_slot" "staging" {
  name           = "staging"
  app_service_id = azurerm_windows_web_app.main.id

  site_config {
    always_on = false
  }
}
