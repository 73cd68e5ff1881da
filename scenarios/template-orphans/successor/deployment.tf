resource "azurerm_resource_group_template_deployment" "databricks" {
  name                = "databricks"
  resource_group_name = azurerm_resource_group.main.name
  deployment_mode     = "Incremental"
  template_content    = file("${path.module}/template.json")
  parameters_content  = jsonencode({ workspaceName = { value = "lake" } })
}
