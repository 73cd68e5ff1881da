"""The parts of `mock_azure`. Each `for_` module has the `patches` that serve one HTTP client."""
