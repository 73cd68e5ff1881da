"""Azure Managed Redis."""
