"""Microsoft.Databricks: workspaces, their managed groups and network injection."""
