"""Microsoft.RecoveryServices: Azure Backup and Site Recovery."""
