resource "azurerm_network_interface" "web" {
  count = 2

  name                = "web-${count.index}"
  resource_group_name = local.group
  location            = local.location

  ip_configuration {
    name                          = "main"
    subnet_id                     = azurerm_subnet.all["web"].id
    private_ip_address_allocation = "Dynamic"
  }
}

resource "azurerm_network_interface_backend_address_pool_association" "web" {
  count = 2

  network_interface_id    = azurerm_network_interface.web[count.index].id
  ip_configuration_name   = "main"
  backend_address_pool_id = azurerm_lb_backend_address_pool.web.id
}

resource "azurerm_linux_virtual_machine" "web" {
  count = 2

  name                            = "web-${count.index}"
  resource_group_name             = local.group
  location                        = local.location
  size                            = "Standard_D2s_v5"
  zone                            = count.index + 1
  network_interface_ids           = [azurerm_network_interface.web[count.index].id]
  admin_username                  = "shop"
  admin_password                  = local.password
  disable_password_authentication = false
  patch_mode                      = "AutomaticByPlatform"
  secure_boot_enabled             = true
  vtpm_enabled                    = true
  tags                            = local.tags

  identity {
    type = "SystemAssigned"
  }

  boot_diagnostics {}

  os_disk {
    caching              = "ReadWrite"
    storage_account_type = "Premium_LRS"
  }

  source_image_reference {
    publisher = "Canonical"
    offer     = "0001-com-ubuntu-server-jammy"
    sku       = "22_04-lts-gen2"
    version   = "latest"
  }

  depends_on = [azurerm_network_interface_backend_address_pool_association.web]
}

resource "azurerm_virtual_machine_extension" "monitor" {
  count = 2

  name                       = "monitor"
  virtual_machine_id         = azurerm_linux_virtual_machine.web[count.index].id
  publisher                  = "Microsoft.Azure.Monitor"
  type                       = "AzureMonitorLinuxAgent"
  type_handler_version       = "1.0"
  auto_upgrade_minor_version = true
  automatic_upgrade_enabled  = true
}

resource "azurerm_recovery_services_vault" "main" {
  name                = "web-tier"
  resource_group_name = local.group
  location            = local.location
  sku                 = "Standard"
  storage_mode_type   = "ZoneRedundant"
}

resource "azurerm_backup_policy_vm" "nightly" {
  name                = "nightly"
  resource_group_name = local.group
  recovery_vault_name = azurerm_recovery_services_vault.main.name
  policy_type         = "V2"

  backup {
    frequency = "Daily"
    time      = "01:30"
  }

  retention_daily {
    count = 14
  }

  retention_weekly {
    count    = 8
    weekdays = ["Sunday"]
  }
}
