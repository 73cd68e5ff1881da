provider "azurerm" {
  features {}
}

variable "size" {
  default = "Standard_B2s"
}

variable "disk_size" {
  default = 128
}

locals {
  password = "Only-for-the-fake-1"
}

resource "azurerm_resource_group" "main" {
  name     = "machines"
  location = "westeurope"
}

resource "azurerm_virtual_network" "main" {
  name                = "main"
  location            = azurerm_resource_group.main.location
  resource_group_name = azurerm_resource_group.main.name
  address_space       = ["10.0.0.0/16"]
}

resource "azurerm_subnet" "main" {
  name                 = "main"
  resource_group_name  = azurerm_resource_group.main.name
  virtual_network_name = azurerm_virtual_network.main.name
  address_prefixes     = ["10.0.1.0/24"]
}

resource "azurerm_network_interface" "each" {
  name                = each.key
  location            = azurerm_resource_group.main.location
  resource_group_name = azurerm_resource_group.main.name
  for_each            = toset(["linux", "windows", "legacy"])

  ip_configuration {
    name                          = "primary"
    subnet_id                     = azurerm_subnet.main.id
    private_ip_address_allocation = "Dynamic"
  }
}

resource "azurerm_availability_set" "web" {
  name                = "web"
  location            = azurerm_resource_group.main.location
  resource_group_name = azurerm_resource_group.main.name
}

resource "azurerm_linux_virtual_machine" "linux" {
  name                = "linux"
  location            = azurerm_resource_group.main.location
  resource_group_name = azurerm_resource_group.main.name
  size                = var.size
  availability_set_id = azurerm_availability_set.web.id

  network_interface_ids           = [azurerm_network_interface.each["linux"].id]
  admin_username                  = "shop"
  admin_password                  = local.password
  disable_password_authentication = false
  custom_data                     = base64encode("#cloud-config")
  user_data                       = base64encode("role=web")

  identity {
    type = "SystemAssigned"
  }

  boot_diagnostics {}

  os_disk {
    caching              = "ReadWrite"
    storage_account_type = "Premium_LRS"
    disk_size_gb         = var.disk_size
  }

  source_image_reference {
    publisher = "Canonical"
    offer     = "ubuntu-24_04-lts"
    sku       = "server"
    version   = "latest"
  }
}

resource "azurerm_managed_disk" "data" {
  name                = "data"
  location            = azurerm_resource_group.main.location
  resource_group_name = azurerm_resource_group.main.name

  storage_account_type = "Premium_LRS"
  create_option        = "Empty"
  disk_size_gb         = var.disk_size
}

resource "azurerm_virtual_machine_data_disk_attachment" "data" {
  virtual_machine_id = azurerm_linux_virtual_machine.linux.id
  managed_disk_id    = azurerm_managed_disk.data.id
  lun                = 0
  caching            = "ReadOnly"
}

resource "azurerm_windows_virtual_machine" "windows" {
  name                = "windows"
  location            = azurerm_resource_group.main.location
  resource_group_name = azurerm_resource_group.main.name
  size                = var.size
  zone                = "1"

  network_interface_ids = [azurerm_network_interface.each["windows"].id]
  admin_username        = "shop"
  admin_password        = local.password

  os_disk {
    caching              = "ReadWrite"
    storage_account_type = "Standard_LRS"
  }

  source_image_reference {
    publisher = "MicrosoftWindowsServer"
    offer     = "WindowsServer"
    sku       = "2022-datacenter"
    version   = "latest"
  }
}

resource "azurerm_virtual_machine_extension" "setup" {
  name                 = "setup"
  virtual_machine_id   = azurerm_windows_virtual_machine.windows.id
  publisher            = "Microsoft.Compute"
  type                 = "CustomScriptExtension"
  type_handler_version = "1.10"
  settings             = jsonencode({ timestamp = 1 })
  protected_settings   = jsonencode({ commandToExecute = "hostname" })
}

resource "azurerm_virtual_machine" "legacy" {
  name                = "legacy"
  location            = azurerm_resource_group.main.location
  resource_group_name = azurerm_resource_group.main.name
  vm_size             = var.size

  network_interface_ids            = [azurerm_network_interface.each["legacy"].id]
  delete_os_disk_on_termination    = true
  delete_data_disks_on_termination = true

  os_profile {
    computer_name  = "legacy"
    admin_username = "shop"
    admin_password = local.password
  }

  os_profile_linux_config {
    disable_password_authentication = false
  }

  storage_os_disk {
    name              = "legacy-os"
    create_option     = "FromImage"
    managed_disk_type = "Standard_LRS"
  }

  storage_data_disk {
    name          = "legacy-data"
    create_option = "Empty"
    lun           = 0
    disk_size_gb  = var.disk_size
  }

  storage_image_reference {
    publisher = "Canonical"
    offer     = "ubuntu-24_04-lts"
    sku       = "server"
    version   = "latest"
  }
}
