"""Microsoft.Authorization: what may be done at a scope."""
