title: The group is there already
tools: {terraform: "1.15.5", azurerm: "4.74.0"}
steps:
  - name: Somebody makes the group in the portal
    azure: {put: resourceGroups/shop, body: {location: westeurope}}

lab:
  after: Somebody makes the group in the portal
  brief: The pipeline cannot deploy. Get it to a clean plan, and lose nothing.
  goals:
    - name: The group survives
      keeps: {type: Microsoft.Resources/resourceGroups, name: shop}
      why: Deleting a group deletes all that is in it.
    - name: Terraform manages the group
      manages: {type: Microsoft.Resources/resourceGroups, name: shop}
    - name: The next plan is empty
      expect: {converged: true}
  hints: [Run terraform apply and read the error., Look up terraform import.]
  solution: The group exists and the state does not know it. Import it.
  fixes:
    import:
      steps:
        - terraform: import azurerm_resource_group.main /subscriptions/$ARM_SUBSCRIPTION_ID/resourceGroups/shop
    wipe:
      misses: The group survives
      steps:
        - azure: {delete: resourceGroups/shop}
        - terraform: apply
