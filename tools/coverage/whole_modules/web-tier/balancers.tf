resource "azurerm_lb" "front" {
  name                = "front"
  resource_group_name = local.group
  location            = local.location
  sku                 = "Standard"

  frontend_ip_configuration {
    name                 = "public"
    public_ip_address_id = azurerm_public_ip.all["front"].id
  }
}

resource "azurerm_lb_backend_address_pool" "web" {
  name            = "web"
  loadbalancer_id = azurerm_lb.front.id
}

resource "azurerm_lb_probe" "web" {
  name                = "web"
  loadbalancer_id     = azurerm_lb.front.id
  protocol            = "Https"
  port                = 443
  request_path        = "/health"
  interval_in_seconds = 5
}

resource "azurerm_lb_rule" "https" {
  name                           = "https"
  loadbalancer_id                = azurerm_lb.front.id
  protocol                       = "Tcp"
  frontend_port                  = 443
  backend_port                   = 443
  frontend_ip_configuration_name = "public"
  backend_address_pool_ids       = [azurerm_lb_backend_address_pool.web.id]
  probe_id                       = azurerm_lb_probe.web.id
  disable_outbound_snat          = true
}

resource "azurerm_lb_outbound_rule" "web" {
  name                    = "web"
  loadbalancer_id         = azurerm_lb.front.id
  protocol                = "All"
  backend_address_pool_id = azurerm_lb_backend_address_pool.web.id

  frontend_ip_configuration {
    name = "public"
  }
}

resource "azurerm_lb" "workers" {
  name                = "workers"
  resource_group_name = local.group
  location            = local.location
  sku                 = "Standard"

  frontend_ip_configuration {
    name                          = "private"
    subnet_id                     = azurerm_subnet.all["workers"].id
    private_ip_address_allocation = "Static"
    private_ip_address            = "10.20.2.250"
  }
}

resource "azurerm_lb_backend_address_pool" "workers" {
  name            = "workers"
  loadbalancer_id = azurerm_lb.workers.id
}

resource "azurerm_lb_nat_pool" "desktop" {
  name                           = "desktop"
  resource_group_name            = local.group
  loadbalancer_id                = azurerm_lb.workers.id
  protocol                       = "Tcp"
  frontend_port_start            = 50000
  frontend_port_end              = 50099
  backend_port                   = 3389
  frontend_ip_configuration_name = "private"
}

resource "azurerm_private_link_service" "workers" {
  name                                        = "workers"
  resource_group_name                         = local.group
  location                                    = local.location
  load_balancer_frontend_ip_configuration_ids = [azurerm_lb.workers.frontend_ip_configuration[0].id]

  nat_ip_configuration {
    name      = "main"
    primary   = true
    subnet_id = azurerm_subnet.all["workers"].id
  }
}
