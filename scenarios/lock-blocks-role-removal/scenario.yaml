title: A delete lock stops a role assignment from being removed
tools: {terraform: "1.15.5", azurerm: "4.74.0"}
cause: authorization.lock-blocks-delete
source: https://github.com/hashicorp/terraform/issues/15111
as_of: 2017-06-06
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

lab:
  title: An Owner cannot take a role away
  files: lab
  steps:
    - terraform: apply
    - remove: access.tf
  brief: |
    An access review found a Reader role on the group `shop` that nobody needs. I took it out of the configuration,
    but the apply fails, even though we are Owner.

    The auditors come back tomorrow. Please see that the role is really gone, that the group is then as well protected
    as it is now, and that the plan is empty.
  goals:
    - name: The Reader role is gone
      expect:
        cloud: {type: Microsoft.Authorization/roleAssignments, group: shop, count: 0}
      why: Access ends when Azure deletes the assignment. Dropping it from the state only hides it.
    - name: The group is protected from deletion
      manages: {type: Microsoft.Authorization/locks, group: shop}
      why: A lock may be lifted for a change. It must then come back, in Azure and in Terraform.
    - name: The group survives, and Terraform manages it
      keeps: {type: Microsoft.Resources/resourceGroups, name: shop}
      manages: {type: Microsoft.Resources/resourceGroups, name: shop}
      why: Losing the group is the very thing that its lock is there to prevent.
    - name: The next plan is empty
      expect: {converged: true}
  hints:
    - Run `terraform apply`. The error names two scopes. How is one related to the other?
    - >-
      Run `az lock list -g shop`. A lock covers all that lies below its scope, and binds an Owner too. A role
      assignment is a resource like any other.
    - >-
      It takes three moves, in order: lift the lock, remove the role, put the lock back. One apply will not order
      them for you, but `-target` lets you make one at a time.
  solution: |
    A role assignment is a resource below its scope, so it inherits the group's `CanNotDelete` lock. No role lets you
    past a lock, though an Owner may lift it.

        terraform destroy -target=azurerm_management_lock.main
        terraform apply -target=azurerm_role_assignment.reader
        terraform apply

    The second command needs its `-target`. Without it, Terraform makes the lock while it deletes the role, and the
    two race. In a pipeline, make it three commits. `az lock delete` and `az role assignment delete`, followed by an
    apply, work too.
  fixes:
    lift-and-restore:
      steps:
        - terraform: destroy -target=azurerm_management_lock.main
        - terraform: apply -target=azurerm_role_assignment.reader
        - terraform: apply
    unlock-for-good:
      misses: The group is protected from deletion
      steps:
        - azure: {delete: resourceGroups/shop/providers/Microsoft.Authorization/locks/do-not-delete}
        - {remove: lock.tf, terraform: apply}
    hide-the-role:
      misses: The Reader role is gone
      steps:
        - terraform: state rm azurerm_role_assignment.reader
