provider "azurerm" {
  features {}
}

variable "plan" {
  description = "The plan that hosts the app: one or two."
  type        = string
  default     = "one"
}

# An app's name is its host name, so it must be unique in all of Azure.
resource "random_pet" "app" {}
