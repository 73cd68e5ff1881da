resource "azurerm_lb" "inner" {
  name                = "inner"
  resource_group_name = local.group
  location            = local.location
  sku                 = "Standard"

  frontend_ip_configuration {
    name      = "front"
    subnet_id = azurerm_subnet.all["apps"].id
    zones     = ["1", "2", "3"]
  }
}

resource "azurerm_lb_backend_address_pool" "apps" {
  name            = "apps"
  loadbalancer_id = azurerm_lb.inner.id
}

resource "azurerm_lb_probe" "health" {
  name            = "health"
  loadbalancer_id = azurerm_lb.inner.id
  protocol        = "Http"
  port            = 80
  request_path    = "/health"
}

resource "azurerm_lb_rule" "http" {
  name                           = "http"
  loadbalancer_id                = azurerm_lb.inner.id
  protocol                       = "Tcp"
  frontend_port                  = 80
  backend_port                   = 80
  frontend_ip_configuration_name = "front"
  backend_address_pool_ids       = [azurerm_lb_backend_address_pool.apps.id]
  probe_id                       = azurerm_lb_probe.health.id
}

resource "azurerm_lb_nat_rule" "ssh" {
  name                           = "ssh"
  resource_group_name            = local.group
  loadbalancer_id                = azurerm_lb.inner.id
  protocol                       = "Tcp"
  frontend_port                  = 2222
  backend_port                   = 22
  frontend_ip_configuration_name = "front"
}

resource "azurerm_network_interface" "app" {
  name                = "app"
  resource_group_name = local.group
  location            = local.location

  ip_configuration {
    name                          = "main"
    subnet_id                     = azurerm_subnet.all["apps"].id
    private_ip_address_allocation = "Dynamic"
  }
}

resource "azurerm_network_interface_backend_address_pool_association" "app" {
  network_interface_id    = azurerm_network_interface.app.id
  ip_configuration_name   = "main"
  backend_address_pool_id = azurerm_lb_backend_address_pool.apps.id
}

resource "azurerm_network_interface_nat_rule_association" "app" {
  network_interface_id  = azurerm_network_interface.app.id
  ip_configuration_name = "main"
  nat_rule_id           = azurerm_lb_nat_rule.ssh.id
}
