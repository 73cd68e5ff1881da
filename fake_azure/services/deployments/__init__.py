"""Microsoft.Resources/deployments: runs ARM templates through the same gateway as any other request."""
