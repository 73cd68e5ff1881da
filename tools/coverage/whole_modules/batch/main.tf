# A pool that scales with its queue of tasks, and a job that analyses a stream.
provider "azurerm" {
  features {}
}

resource "azurerm_resource_group" "main" {
  name     = "batch"
  location = "West Europe"
  tags     = local.tags
}

locals {
  group    = azurerm_resource_group.main.name
  location = azurerm_resource_group.main.location
  tags     = { owner = "platform", environment = "production" }
}

resource "azurerm_storage_account" "main" {
  name                     = "batchinputs"
  resource_group_name      = local.group
  location                 = local.location
  account_tier             = "Standard"
  account_replication_type = "LRS"
}

resource "azurerm_user_assigned_identity" "nodes" {
  name                = "nodes"
  resource_group_name = local.group
  location            = local.location
}

resource "azurerm_role_assignment" "inputs" {
  scope                = azurerm_storage_account.main.id
  role_definition_name = "Storage Blob Data Reader"
  principal_id         = azurerm_user_assigned_identity.nodes.principal_id
}

resource "azurerm_batch_account" "main" {
  name                                = "rendering"
  resource_group_name                 = local.group
  location                            = local.location
  storage_account_id                  = azurerm_storage_account.main.id
  storage_account_authentication_mode = "StorageKeys"
  tags                                = local.tags
}

resource "azurerm_batch_pool" "render" {
  name                = "render"
  resource_group_name = local.group
  account_name        = azurerm_batch_account.main.name
  vm_size             = "Standard_D4s_v3"
  node_agent_sku_id   = "batch.node.ubuntu 22.04"
  max_tasks_per_node  = 4

  identity {
    type         = "UserAssigned"
    identity_ids = [azurerm_user_assigned_identity.nodes.id]
  }

  auto_scale {
    evaluation_interval = "PT10M"
    formula             = "$TargetDedicatedNodes = min(8, max($PendingTasks.GetSample(1)));"
  }

  storage_image_reference {
    publisher = "canonical"
    offer     = "0001-com-ubuntu-server-jammy"
    sku       = "22_04-lts"
    version   = "latest"
  }

  start_task {
    command_line     = "/bin/sh -c 'apt-get install -y blender'"
    wait_for_success = true

    # If this is left out, azurerm 3 sends 1 and then plans to remove it.
    task_retry_maximum = 2

    user_identity {
      auto_user {
        elevation_level = "Admin"
        scope           = "Pool"
      }
    }
  }
}

resource "azurerm_stream_analytics_job" "progress" {
  name                 = "progress"
  resource_group_name  = local.group
  location             = local.location
  streaming_units      = 3
  compatibility_level  = "1.2"
  data_locale          = "en-US"
  transformation_query = "SELECT frame INTO finished FROM events"

  identity {
    type = "SystemAssigned"
  }
}
