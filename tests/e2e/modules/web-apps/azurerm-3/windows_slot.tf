resource "azurerm_windows_web_app_slot" "staging" {
  name           = "staging"
  app_service_id = azurerm_windows_web_app.main.id

  site_config {
    always_on = false

    # Azure does not preload an app that is not always on, and azurerm 3.62.1 takes that for a change.
    virtual_application {
      virtual_path  = "/"
      physical_path = "site\\wwwroot"
      preload       = false
    }
  }
}
