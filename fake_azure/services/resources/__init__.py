"""Microsoft.Resources: subscriptions, providers, resource groups, and lists and tags across types."""
