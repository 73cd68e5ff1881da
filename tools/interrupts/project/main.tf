# Its apply never ends while there is a file hang-at. That holds "request" for a held request.
terraform {
  required_providers {
    azurerm = { source = "hashicorp/azurerm", version = "4.74.0" }
  }
}

provider "azurerm" {
  features {}
}

resource "terraform_data" "hang" {
  provisioner "local-exec" {
    command = "sh hang.sh"
  }
}

resource "azurerm_resource_group" "main" {
  name       = "main"
  location   = "westeurope"
  depends_on = [terraform_data.hang]
}
