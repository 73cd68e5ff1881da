title: A storage account's name belongs to somebody else
source: https://github.com/hashicorp/terraform/issues/11485
as_of: 2017-01-29
tools: {terraform: "1.15.5", azurerm: "4.74.0"}
tags: [storage, naming]
cause: storage.account-name-is-global

steps:
  - name: A stranger has a group in another subscription
    azure:
      put: /subscriptions/22222222-2222-2222-2222-222222222222/resourceGroups/theirs
      body: {location: eastus}

  - name: It holds an account called shopdata
    azure:
      put: /subscriptions/22222222-2222-2222-2222-222222222222/resourceGroups/theirs/providers/Microsoft.Storage/storageAccounts/shopdata
      body: {location: eastus, kind: StorageV2, sku: {name: Standard_LRS}}

  - name: Ask for the same name
    terraform: apply
    expect:
      fails: The storage account named shopdata is already taken
      requests: {method: PUT, status: 409, code: StorageAccountAlreadyTaken}

  - name: Add a suffix
    vars: {name: shopdata7k2q}
    terraform: apply
    expect: {added: 1, converged: true}
