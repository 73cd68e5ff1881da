variable "mode" {
  default = "Incremental"
}

resource "azurerm_template_deployment" "databricks" {
  name                = "databricks"
  resource_group_name = azurerm_resource_group.main.name
  deployment_mode     = var.mode
  template_body       = file("${path.module}/template.json")
  parameters          = { workspaceName = "lake" }
}
