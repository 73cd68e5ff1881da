resource "azurerm_netapp_volume_group_oracle" "ledger" {
  name                   = "ledger"
  resource_group_name    = local.group
  location               = local.location
  account_name           = azurerm_netapp_account.main.name
  group_description      = "The ledger's database"
  application_identifier = "LED"

  dynamic "volume" {
    for_each = ["ora-data1", "ora-log"]

    content {
      name                       = "ledger-${volume.value}"
      volume_path                = "ledger-${volume.value}"
      volume_spec_name           = volume.value
      capacity_pool_id           = azurerm_netapp_pool.main.id
      subnet_id                  = azurerm_subnet.volumes.id
      zone                       = "1"
      service_level              = "Premium"
      storage_quota_in_gb        = 1024
      throughput_in_mibps        = 64
      protocols                  = ["NFSv4.1"]
      security_style             = "unix"
      snapshot_directory_visible = false

      export_policy_rule {
        rule_index      = 1
        allowed_clients = "10.50.0.0/16"
        nfsv3_enabled   = false
        nfsv41_enabled  = true
      }
    }
  }
}
