terraform {
  required_providers {
    azurerm = { source = "hashicorp/azurerm", version = "4.74.0" }
  }
}
provider "azurerm" {
  features {}
}
variable "location" { default = "westeurope" }
resource "azurerm_resource_group" "main" {
  name     = "main"
  location = var.location
}
