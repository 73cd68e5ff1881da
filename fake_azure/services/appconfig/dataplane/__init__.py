"""What a store serves on `{name}.azconfig.io`."""
