"""App Configuration: stores in Resource Manager, and under `dataplane` what their own hosts serve."""
