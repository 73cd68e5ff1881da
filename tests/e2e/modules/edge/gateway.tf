resource "azurerm_web_application_firewall_policy" "web" {
  name                = "web"
  resource_group_name = local.group
  location            = local.location

  managed_rules {
    managed_rule_set {
      version = "3.2"
    }
  }
}

resource "azurerm_application_gateway" "web" {
  name                = "web"
  resource_group_name = local.group
  location            = local.location
  firewall_policy_id  = azurerm_web_application_firewall_policy.web.id

  sku {
    name = "WAF_v2"
    tier = "WAF_v2"
  }

  autoscale_configuration {
    min_capacity = 1
    max_capacity = 3
  }

  gateway_ip_configuration {
    name      = "main"
    subnet_id = azurerm_subnet.all["gateway"].id
  }

  frontend_ip_configuration {
    name                 = "public"
    public_ip_address_id = azurerm_public_ip.all["gateway"].id
  }

  frontend_ip_configuration {
    name                          = "private"
    subnet_id                     = azurerm_subnet.all["gateway"].id
    private_ip_address_allocation = "Static"
    private_ip_address            = "10.7.3.10"
  }

  frontend_port {
    name = "http"
    port = 80
  }

  backend_address_pool {
    name         = "apps"
    ip_addresses = [azurerm_lb.inner.private_ip_address]
  }

  probe {
    name                = "health"
    protocol            = "Http"
    host                = "apps.example.com"
    path                = "/health"
    interval            = 30
    timeout             = 10
    unhealthy_threshold = 3
  }

  backend_http_settings {
    name                  = "http"
    protocol              = "Http"
    port                  = 80
    cookie_based_affinity = "Disabled"
    probe_name            = "health"
  }

  http_listener {
    name                           = "http"
    protocol                       = "Http"
    frontend_ip_configuration_name = "public"
    frontend_port_name             = "http"
  }

  request_routing_rule {
    name                       = "all"
    priority                   = 10
    rule_type                  = "Basic"
    http_listener_name         = "http"
    backend_address_pool_name  = "apps"
    backend_http_settings_name = "http"
  }
}
