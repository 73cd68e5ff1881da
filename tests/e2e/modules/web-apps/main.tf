provider "azurerm" {
  features {}
}

variable "revised" {
  description = "Whether to change or remove most settings, to test updates in place."
  type        = bool
  default     = false
}

locals {
  at_first = var.revised ? [] : [1]
  sas_url  = "https://store.blob.core.windows.net/web?sv=2022-11-02&sig=c2lnbmF0dXJl"
}

resource "azurerm_resource_group" "main" {
  name     = "web"
  location = "West Europe"
}

resource "azurerm_user_assigned_identity" "main" {
  name                = "web"
  resource_group_name = azurerm_resource_group.main.name
  location            = azurerm_resource_group.main.location
}

resource "azurerm_service_plan" "main" {
  for_each = toset(["Linux", "Windows"])

  name                = each.key
  resource_group_name = azurerm_resource_group.main.name
  location            = azurerm_resource_group.main.location
  os_type             = each.key
  sku_name            = var.revised ? "P1v3" : "S1"
  worker_count        = var.revised ? 3 : null
  tags                = { revised = var.revised }
}
