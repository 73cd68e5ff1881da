samples:
  databricks_workspace:
    type: Microsoft.Databricks/workspaces
    body: {sku.name: standard, properties.managedResourceGroupId: $subscription/resourceGroups/managed}
