title: Renaming a resource group replaces everything in it
source: https://github.com/hashicorp/terraform-provider-azurerm/issues/5432
as_of: 2020-01-17
tags: [resources, replace, import]
tools: {terraform: "1.15.5", azurerm: "4.74.0"}

steps:
  - name: Deploy a group with a storage account
    terraform: apply
    expect: {added: 2}

  - name: A new name for the group would destroy the account
    vars: {group: store}
    terraform: plan
    expect:
      output: forces replacement
      plan: {azurerm_resource_group.main: replace, azurerm_storage_account.main: replace}

  - azure: {put: resourceGroups/store, body: {location: westeurope}}
  - name: Move the account to a group with the new name
    azure:
      post: resourceGroups/shop/moveResources
      body:
        targetResourceGroup: /subscriptions/$ARM_SUBSCRIPTION_ID/resourceGroups/store
        resources:
          - /subscriptions/$ARM_SUBSCRIPTION_ID/resourceGroups/shop/providers/Microsoft.Storage/storageAccounts/shoporders
  - azure: {delete: resourceGroups/shop}

  - terraform: state rm azurerm_storage_account.main azurerm_resource_group.main
  - name: Import both under their new ids
    files: adopt
    terraform: apply
    expect: {imported: 2, added: 0, destroyed: 0, converged: true}
