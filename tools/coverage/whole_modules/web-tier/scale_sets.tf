resource "azurerm_windows_virtual_machine_scale_set" "workers" {
  name                = "workers"
  resource_group_name = local.group
  location            = local.location
  sku                 = "Standard_D2s_v5"
  instances           = 2
  zones               = ["1", "2", "3"]
  admin_username      = "shop"
  admin_password      = local.password

  source_image_reference {
    publisher = "MicrosoftWindowsServer"
    offer     = "WindowsServer"
    sku       = "2022-datacenter"
    version   = "latest"
  }

  os_disk {
    caching              = "ReadWrite"
    storage_account_type = "StandardSSD_LRS"
  }

  data_disk {
    lun                  = 0
    caching              = "None"
    disk_size_gb         = 64
    storage_account_type = "StandardSSD_LRS"
  }

  network_interface {
    name    = "main"
    primary = true

    ip_configuration {
      name                                   = "main"
      primary                                = true
      subnet_id                              = azurerm_subnet.all["workers"].id
      load_balancer_backend_address_pool_ids = [azurerm_lb_backend_address_pool.workers.id]
      load_balancer_inbound_nat_rules_ids    = [azurerm_lb_nat_pool.desktop.id]
    }
  }
}

resource "azurerm_monitor_autoscale_setting" "workers" {
  name                = "workers"
  resource_group_name = local.group
  location            = local.location
  target_resource_id  = azurerm_windows_virtual_machine_scale_set.workers.id

  profile {
    name = "load"

    capacity {
      default = 2
      minimum = 2
      maximum = 10
    }

    rule {
      metric_trigger {
        metric_name        = "Percentage CPU"
        metric_resource_id = azurerm_windows_virtual_machine_scale_set.workers.id
        time_grain         = "PT1M"
        statistic          = "Average"
        time_window        = "PT10M"
        time_aggregation   = "Average"
        operator           = "GreaterThan"
        threshold          = 70
      }

      scale_action {
        direction = "Increase"
        type      = "ChangeCount"
        value     = 2
        cooldown  = "PT5M"
      }
    }
  }
}

resource "azurerm_managed_disk" "golden" {
  name                 = "golden"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Standard_LRS"
  create_option        = "Empty"
  os_type              = "Linux"
  disk_size_gb         = 32
}

resource "azurerm_virtual_machine_scale_set" "legacy" {
  name                = "legacy"
  resource_group_name = local.group
  location            = local.location
  upgrade_policy_mode = "Manual"

  sku {
    name     = "Standard_D2s_v3"
    tier     = "Standard"
    capacity = 2
  }

  storage_profile_image_reference {
    id = azurerm_image.golden.id
  }

  storage_profile_os_disk {
    caching           = "ReadWrite"
    create_option     = "FromImage"
    managed_disk_type = "Standard_LRS"
  }

  os_profile {
    computer_name_prefix = "legacy"
    admin_username       = "shop"
    admin_password       = local.password
  }

  network_profile {
    name    = "main"
    primary = true

    ip_configuration {
      name                                   = "main"
      primary                                = true
      subnet_id                              = azurerm_subnet.all["web"].id
      load_balancer_backend_address_pool_ids = [azurerm_lb_backend_address_pool.web.id]
    }
  }

  depends_on = [azurerm_lb_rule.https]
}
