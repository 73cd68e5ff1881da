samples:
  deployment:
    type: Microsoft.Resources/deployments
    body:
      properties.mode: Incremental
      properties.template: {contentVersion: 1.0.0.0, resources: []}
      properties.template.$schema: https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#
