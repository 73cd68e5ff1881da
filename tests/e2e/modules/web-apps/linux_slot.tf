resource "azurerm_linux_web_app_slot" "staging" {
  name           = "staging"
  app_service_id = azurerm_linux_web_app.main.id
  app_settings   = { REVISED = var.revised }

  site_config {
    application_stack {
      docker_image_name   = var.revised ? "shop:2" : "shop:1"
      docker_registry_url = "https://registry.example.com"
    }
  }
}
