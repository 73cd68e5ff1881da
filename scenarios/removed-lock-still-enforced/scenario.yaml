title: Destroy removes a lock, and is then refused by it
tools: {terraform: "1.15.5", azurerm: "3.62.1"}
cause: lock-lingers
source: https://github.com/hashicorp/terraform-provider-azurerm/issues/5025
as_of: 2019-11-29
tags: [authorization, locks, destroy, eventual-consistency]

faults:
  lock-lingers:
    match: {method: DELETE, type: Microsoft.Authorization/locks}
    lag: {requests: 10, seen_by: {method: DELETE}}

steps:
  - terraform: apply
    expect: {added: 3}

  - name: The lock is gone, and the delete that follows is refused
    faults: lock-lingers
    terraform: destroy
    expect:
      fails: ScopeLocked
      refused_by: authorization.lock-blocks-delete
      cloud: {type: Microsoft.Authorization/locks, count: 0}

  - name: Once the removal has spread, destroy goes through
    terraform: destroy
    expect:
      destroyed: 2
      cloud: {type: Microsoft.Resources/resourceGroups, count: 0}
