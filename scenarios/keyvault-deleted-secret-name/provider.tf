provider "azurerm" {
  features {
    key_vault {
      purge_soft_deleted_secrets_on_destroy = false
      recover_soft_deleted_secrets          = var.recover
    }
  }
}

variable "recover" {
  type = bool
}
