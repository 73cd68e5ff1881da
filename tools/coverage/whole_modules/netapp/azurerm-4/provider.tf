provider "azurerm" {
  features {
    netapp {
      prevent_volume_destruction = false
    }
  }
}
