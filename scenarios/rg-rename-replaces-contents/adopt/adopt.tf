data "azurerm_subscription" "current" {}

import {
  to = azurerm_resource_group.main
  id = "${data.azurerm_subscription.current.id}/resourceGroups/store"
}

import {
  to = azurerm_storage_account.main
  id = "${data.azurerm_subscription.current.id}/resourceGroups/store/providers/Microsoft.Storage/storageAccounts/shoporders"
}
