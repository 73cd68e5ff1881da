terraform {
  # The pipeline gives the settings to init.
  backend "azurerm" {}
}
