title: Destroy stops because the group still lists a resource that is gone
tools: {terraform: "1.15.5", azurerm: "4.74.0"}
cause: listing-lags
source: https://github.com/hashicorp/terraform-provider-azurerm/issues/16155
as_of: 2022-03-31
tags: [resources, destroy, eventual-consistency]

faults:
  listing-lags:
    match: {method: DELETE, type: Microsoft.Network/networkSecurityGroups}
    lag: {requests: 100000, seen_by: {method: GET, name: resources}}

steps:
  - terraform: apply
    expect: {added: 2}

  - name: The provider waits ten minutes for the list to empty, and gives up
    arm: listing-lags
    terraform: destroy
    expect:
      fails: [the Resource Group still contains Resources, networkSecurityGroups/web]
      cloud: {type: Microsoft.Network/networkSecurityGroups, count: 0}

  - name: Without the provider's check the group goes, while the list still lags
    files: fix
    terraform: destroy
    expect:
      destroyed: 1
      cloud: {type: Microsoft.Resources/resourceGroups, count: 0}
