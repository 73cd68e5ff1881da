title: A group that was just created is not found, and then already exists
tools: {terraform: "1.15.5", azurerm: "3.62.1"}
cause: group-lags
source: https://github.com/hashicorp/terraform-provider-azurerm/issues/18268
as_of: 2022-09-06
tags: [resources, eventual-consistency, import]

faults:
  group-lags:
    match: {method: PUT, type: Microsoft.Resources/resourceGroups}
    lag: {requests: 1}

steps:
  - name: Azure creates the group, and the next read does not find it
    faults: group-lags
    terraform: apply
    expect:
      fails: retrieving Resource Group
      requests: {method: GET, status: 404, code: ResourceGroupNotFound, count: 2}
      state: {azurerm_resource_group.main: absent}
      cloud: {type: Microsoft.Resources/resourceGroups, names: [shop]}

  - name: Trying again finds it in the way
    terraform: apply
    expect: {fails: already exists}

  - name: Import it
    terraform: import azurerm_resource_group.main /subscriptions/$ARM_SUBSCRIPTION_ID/resourceGroups/shop
    expect: {converged: true}

variants:
  azurerm-4:
    title: azurerm 4 reads until the group has shown three times running
    tools: {azurerm: "4.74.0"}
    cause: none
    steps:
      - {faults: group-lags, terraform: apply, expect: {added: 1, converged: true}}
