"""App Configuration: stores through Resource Manager, and their key-values at `{name}.azconfig.io`."""
