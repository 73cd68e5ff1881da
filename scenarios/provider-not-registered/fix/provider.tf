provider "azurerm" {
  resource_providers_to_register = ["Microsoft.Monitor"]

  features {}
}
