# Examples that are broken upstream, or would fail in Azure too. They count as failures, and are listed apart.
# Under the provider's tag, one line for each, in order of name:
#   azurerm_name: The reason.
v3.62.1:

v4.74.0:
  azurerm_application_insights: It outputs the instrumentation key without marking it sensitive, which Terraform refuses.
