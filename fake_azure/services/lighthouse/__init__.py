"""Microsoft.ManagedServices: delegations to another tenant."""
