"""What a vault serves on `{name}.vault.azure.net`."""
