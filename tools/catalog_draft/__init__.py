"""Drafts catalog entries from the API clients that the azurerm provider vendors."""
