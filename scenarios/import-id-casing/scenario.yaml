title: An import fails on the casing of an id that Azure accepts
source: https://github.com/hashicorp/terraform-provider-azurerm/issues/20201
as_of: 2023-01-30
tags: [import, casing, web]
tools: {terraform: "1.15.5", azurerm: "3.62.1"}

steps:
  - azure: {put: resourceGroups/shop, body: {location: westeurope}}
  - name: Somebody makes a plan in the portal
    azure:
      put: resourceGroups/shop/providers/Microsoft.Web/serverfarms/shared
      body: {location: westeurope, kind: linux, sku: {name: B1}, properties: {reserved: true}}

  - name: Azure finds it under either spelling
    azure: {get: resourceGroups/shop/providers/Microsoft.Web/serverFarms/shared}

  - name: The provider does not
    terraform: >-
      import azurerm_service_plan.main
      /subscriptions/$ARM_SUBSCRIPTION_ID/resourceGroups/shop/providers/Microsoft.Web/serverFarms/shared
    expect:
      fails: ID was missing the `serverfarms` element
      requests: {name: shared, count: 0}

  - name: Spell the id as the provider does
    terraform: >-
      import azurerm_service_plan.main
      /subscriptions/$ARM_SUBSCRIPTION_ID/resourceGroups/shop/providers/Microsoft.Web/serverfarms/shared
    expect: {converged: true}
