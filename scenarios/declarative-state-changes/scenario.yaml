title: Moved, import and removed blocks change the state only through plan and apply
tags: [state, import, teamwork]
tools: {terraform: "1.15.5", azurerm: "4.74.0"}

steps:
  - name: Somebody made a group in the portal long ago
    as: alice
    azure: {put: resourceGroups/legacy, body: {location: eastus}}

  - name: Alice deploys two more
    terraform: apply
    expect: {added: 2, converged: true}

  - name: Bob checks out the same configuration
    as: bob

  - name: Alice plans to rename one group, adopt the old one and hand over the third
    as: alice
    remove: analytics.tf
    files: [renamed, adopted]
    write:
      refactoring.tf: |
        moved {
          from = azurerm_resource_group.main
          to   = azurerm_resource_group.web
        }

        import {
          to = azurerm_resource_group.legacy
          id = "/subscriptions/$ARM_SUBSCRIPTION_ID/resourceGroups/legacy"
        }

        removed {
          from = azurerm_resource_group.analytics
          lifecycle {
            destroy = false
          }
        }
    terraform: plan -out=reviewed.tfplan
    expect:
      plan:
        azurerm_resource_group.web: {action: move, moved_from: azurerm_resource_group.main}
        azurerm_resource_group.legacy: import
        azurerm_resource_group.analytics: forget
      to_add: 0
      to_destroy: 0
      state: unchanged

  - name: While that waits for review, Bob's plan is still empty
    as: bob
    terraform: plan
    expect: {plan: empty}

  - name: Alice applies the reviewed plan, and Azure is not touched
    as: alice
    terraform: apply reviewed.tfplan
    expect:
      imported: 1
      added: 0
      destroyed: 0
      state:
        azurerm_resource_group.web: {name: web}
        azurerm_resource_group.legacy: present
        azurerm_resource_group.main: absent
        azurerm_resource_group.analytics: absent
      requests: {method: [PUT, PATCH, DELETE], count: 0}
      cloud: {type: Microsoft.Resources/resourceGroups, names: [web, legacy, analytics]}
      converged: true

variants:
  imperative:
    title: State mv, import and state rm act at once, and a teammate's next plan destroys things
    after: Bob checks out the same configuration
    steps:
      - name: Alice renames a group on her branch and in the shared state
        as: alice
        files: renamed
        terraform: state mv azurerm_resource_group.main azurerm_resource_group.web

      - name: She adopts the old group
        files: adopted
        terraform: import azurerm_resource_group.legacy /subscriptions/$ARM_SUBSCRIPTION_ID/resourceGroups/legacy

      - name: She hands over the third, and her own plan is empty
        remove: analytics.tf
        terraform: state rm azurerm_resource_group.analytics
        expect: {converged: true}

      - name: Bob has changed nothing, and his plan would destroy two groups
        as: bob
        terraform: plan
        expect:
          plan:
            azurerm_resource_group.web: {action: delete, reason: delete_because_no_resource_config}
            azurerm_resource_group.legacy: {action: delete, reason: delete_because_no_resource_config}
            azurerm_resource_group.main: create
            azurerm_resource_group.analytics: create
