# Before azurerm 4, a container can name its account only by name.
