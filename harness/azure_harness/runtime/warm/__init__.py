"""Keeps one azurerm process running between Terraform commands, wherever that changes no outcome."""
