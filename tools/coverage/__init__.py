"""Runs the azurerm provider's own examples against the fake. See docs/coverage.md."""
