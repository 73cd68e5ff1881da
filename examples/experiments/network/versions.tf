terraform {
  required_providers {
    azurerm = {
      source  = "hashicorp/azurerm"
      version = ">= 2.46.0, <= 4.74.0" # The versions that the experiments compare.
    }
  }
}
