"""Key Vault: vaults in Resource Manager, and under `plane` what their own hosts serve."""
