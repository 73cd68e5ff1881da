resource "azurerm_image" "golden" {
  name                = "golden"
  resource_group_name = local.group
  location            = local.location

  os_disk {
    os_type         = "Linux"
    os_state        = "Generalized"
    managed_disk_id = azurerm_managed_disk.golden.id
    size_gb         = 32
  }
}
