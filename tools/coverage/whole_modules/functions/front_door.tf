resource "azurerm_cdn_frontdoor_profile" "main" {
  name                = "orders"
  resource_group_name = local.group
  sku_name            = "Standard_AzureFrontDoor"
}

resource "azurerm_cdn_frontdoor_endpoint" "main" {
  name                     = "orders"
  cdn_frontdoor_profile_id = azurerm_cdn_frontdoor_profile.main.id
}

resource "azurerm_cdn_frontdoor_origin_group" "functions" {
  name                     = "functions"
  cdn_frontdoor_profile_id = azurerm_cdn_frontdoor_profile.main.id

  load_balancing {}

  health_probe {
    protocol            = "Https"
    path                = "/api/health"
    interval_in_seconds = 60
  }
}

resource "azurerm_cdn_frontdoor_origin" "orders" {
  name                           = "orders"
  cdn_frontdoor_origin_group_id  = azurerm_cdn_frontdoor_origin_group.functions.id
  enabled                        = true
  host_name                      = azurerm_linux_function_app.orders.default_hostname
  origin_host_header             = azurerm_linux_function_app.orders.default_hostname
  certificate_name_check_enabled = true
}

resource "azurerm_cdn_frontdoor_route" "api" {
  name                          = "api"
  cdn_frontdoor_endpoint_id     = azurerm_cdn_frontdoor_endpoint.main.id
  cdn_frontdoor_origin_group_id = azurerm_cdn_frontdoor_origin_group.functions.id
  cdn_frontdoor_origin_ids      = [azurerm_cdn_frontdoor_origin.orders.id]
  patterns_to_match             = ["/api/*"]
  supported_protocols           = ["Http", "Https"]
  forwarding_protocol           = "HttpsOnly"

  cache {
    query_string_caching_behavior = "UseQueryString"
  }
}
