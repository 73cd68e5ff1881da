resource "azurerm_template_deployment" "databricks" {
  name                = "databricks"
  resource_group_name = azurerm_resource_group.main.name
  deployment_mode     = "Incremental"
  template_body       = file("${path.module}/template.json")
  parameters          = { workspaceName = "lake" }

  # A destroy-time provisioner may refer only to self, so the credentials come from the environment.
  provisioner "local-exec" {
    when    = destroy
    command = <<-SCRIPT
      set -e
      az login --service-principal -u "$ARM_CLIENT_ID" -p "$ARM_CLIENT_SECRET" --tenant "$ARM_TENANT_ID" -o none
      az resource delete --ids "${self.outputs.resourceID}"
    SCRIPT
  }
}
