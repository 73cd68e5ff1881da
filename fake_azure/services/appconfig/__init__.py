"""App Configuration: stores in Resource Manager, and under `plane` what their own hosts serve."""
