title: A delete lock stops a role assignment from being removed
tools: {terraform: "1.15.5", azurerm: "4.74.0"}
cause: authorization.lock-blocks-delete
source: https://github.com/hashicorp/terraform/issues/15111
tags: [authorization, locks]

steps:
  - name: Deploy a locked group with a reader
    terraform: apply
    expect: {added: 3}

  - name: Taking the role away fails
    remove: access.tf
    terraform: apply
    expect:
      fails: [ScopeLocked, cannot perform delete operation]
      refused_by: authorization.lock-blocks-delete
      cloud: {type: Microsoft.Authorization/roleAssignments, count: 1}

  - name: Lift the lock by itself
    vars: {locked: false}
    terraform: apply -target=azurerm_management_lock.main
    expect: {destroyed: 1}

  - name: Remove the role, with the lock still lifted
    terraform: apply
    expect:
      destroyed: 1
      cloud: {type: Microsoft.Authorization/roleAssignments, count: 0}

  - name: Put the lock back
    vars: {locked: true}
    terraform: apply
    expect: {added: 1, converged: true}
