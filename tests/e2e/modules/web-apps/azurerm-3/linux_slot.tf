resource "azurerm_linux_web_app_slot" "staging" {
  name           = "staging"
  app_service_id = azurerm_linux_web_app.main.id
  app_settings   = { REVISED = var.revised }

  site_config {
    application_stack {
      docker_image     = "registry.example.com/shop"
      docker_image_tag = var.revised ? "2" : "1"
    }
  }
}
