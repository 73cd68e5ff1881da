# NFS volumes in a delegated subnet. On azurerm 4, also a database's volume group and a key of our own.
resource "azurerm_resource_group" "main" {
  name     = "netapp"
  location = "West Europe"
  tags     = local.tags
}

locals {
  group    = azurerm_resource_group.main.name
  location = azurerm_resource_group.main.location
  tags     = { owner = "platform", environment = "production" }
}

resource "azurerm_virtual_network" "main" {
  name                = "netapp"
  resource_group_name = local.group
  location            = local.location
  address_space       = ["10.50.0.0/16"]
}

resource "azurerm_subnet" "volumes" {
  name                 = "volumes"
  resource_group_name  = local.group
  virtual_network_name = azurerm_virtual_network.main.name
  address_prefixes     = ["10.50.1.0/24"]

  delegation {
    name = "volumes"

    service_delegation {
      name = "Microsoft.Netapp/volumes"
      actions = [
        "Microsoft.Network/networkinterfaces/*",
        "Microsoft.Network/virtualNetworks/subnets/join/action",
      ]
    }
  }
}

resource "azurerm_netapp_account" "main" {
  name                = "files"
  resource_group_name = local.group
  location            = local.location
  tags                = local.tags
}

resource "azurerm_netapp_pool" "main" {
  name                = "premium"
  resource_group_name = local.group
  location            = local.location
  account_name        = azurerm_netapp_account.main.name
  service_level       = "Premium"
  size_in_tb          = 4
  qos_type            = "Manual"
}

resource "azurerm_netapp_snapshot_policy" "daily" {
  name                = "daily"
  resource_group_name = local.group
  location            = local.location
  account_name        = azurerm_netapp_account.main.name
  enabled             = true

  daily_schedule {
    snapshots_to_keep = 7
    hour              = 2
    minute            = 15
  }
}

resource "azurerm_netapp_volume" "home" {
  name                = "home"
  resource_group_name = local.group
  location            = local.location
  account_name        = azurerm_netapp_account.main.name
  pool_name           = azurerm_netapp_pool.main.name
  volume_path         = "home"
  service_level       = "Premium"
  subnet_id           = azurerm_subnet.volumes.id
  protocols           = ["NFSv3"]
  storage_quota_in_gb = 500
  throughput_in_mibps = 32

  export_policy_rule {
    rule_index        = 1
    allowed_clients   = ["10.50.0.0/16"]
    protocols_enabled = ["NFSv3"]
    unix_read_write   = true
  }

  data_protection_snapshot_policy {
    snapshot_policy_id = azurerm_netapp_snapshot_policy.daily.id
  }
}

resource "azurerm_netapp_snapshot" "baseline" {
  name                = "baseline"
  resource_group_name = local.group
  location            = local.location
  account_name        = azurerm_netapp_account.main.name
  pool_name           = azurerm_netapp_pool.main.name
  volume_name         = azurerm_netapp_volume.home.name
}
