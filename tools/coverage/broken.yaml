# Examples that are broken upstream, or would fail in Azure too. They count as failures, and are listed apart.
# Under the provider's tag, one line for each, in order of name:
#   azurerm_name: The reason.
v3.62.1:

v4.74.0:
  azurerm_aadb2c_directory: It names a resource group that it does not create.
  azurerm_application_insights: It outputs the instrumentation key without marking it sensitive, which Terraform refuses.
  azurerm_dedicated_hardware_security_module: It gives an ExpressRoute gateway a public IP address, which the provider refuses.
  azurerm_function_app_flex_consumption: Its storage account's name has 25 characters, which the provider refuses.
  azurerm_healthcare_dicom_service: It names a resource group that it does not create.
  azurerm_healthcare_fhir_service: Its resource_group_name is not its workspace's, so the provider replaces it on every plan.
  azurerm_healthcare_medtech_service: The provider refuses its consumer group name.
  azurerm_healthcare_medtech_service_fhir_destination: The provider refuses its consumer group name.
  azurerm_healthcare_service: It gives access_policy_object_ids a string, where the provider wants a set.
  azurerm_healthcare_workspace: It names a resource group that it does not create.
  azurerm_logic_app_standard: It refers to a resource that it does not declare.
  azurerm_maps_creator: Its Maps account lacks a required argument.
  azurerm_signalr_service: It has an upstream endpoint outside Serverless mode, which the provider refuses.
  azurerm_web_pubsub_hub: It refers to a resource that it does not declare.
