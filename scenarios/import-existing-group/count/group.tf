variable "group_exists" {
  description = "The pipeline looks for the group before each run and passes in what it found."
  type        = bool
}

resource "azurerm_resource_group" "main" {
  count    = var.group_exists ? 0 : 1
  name     = "shop"
  location = "eastus"
}
