title: A resource group exists, and the state does not know it
tags: [state, import, pipeline]
tools: {terraform: "0.13.7", azurerm: "2.65.0"}

steps:
  - name: Somebody makes the group in the portal
    azure: {put: resourceGroups/shop, body: {location: eastus}}

  - name: The pipeline's plan sees nothing wrong
    terraform: plan -out 1.0.0
    expect:
      plan: {azurerm_resource_group.main: create}

  - name: Its apply finds the group already there
    terraform: apply -auto-approve 1.0.0
    expect:
      fails: &already-exists >-
        A resource with the ID "/subscriptions/$ARM_SUBSCRIPTION_ID/resourceGroups/shop" already exists -
        to be managed via Terraform this resource needs to be imported into the State.
      requests:
        - {method: GET, name: shop, status: 200}
        - {method: PUT, name: shop, count: 0}
      state: {azurerm_resource_group.main: absent}

  - name: Import the group
    terraform: import azurerm_resource_group.main /subscriptions/$ARM_SUBSCRIPTION_ID/resourceGroups/shop
    expect:
      state: {azurerm_resource_group.main: {name: shop}}
      converged: true

variants:
  lost-state:
    title: The first run passes, and every run on a fresh agent fails
    steps:
      - name: The first run plans
        terraform: plan -out 1.0.0
      - name: The first run makes the group, and its state stays on the agent
        terraform: apply -auto-approve 1.0.0
        expect: {added: 1, converged: true}
      - name: The next run plans to make it again
        fresh_agent: true
        terraform: plan -out 1.0.0
        expect:
          plan: {azurerm_resource_group.main: create}
      - name: It fails on the group that the first run made
        terraform: apply -auto-approve 1.0.0
        expect: {fails: *already-exists}

  import-block:
    title: An import block adopts the group through plan and apply
    tools: {terraform: "1.15.5", azurerm: "4.74.0"}
    after: Somebody makes the group in the portal
    steps:
      - name: Today's provider refuses in the same way
        terraform: apply
        expect:
          fails: already exists - to be managed via Terraform this resource needs to be imported into the State
      - name: Add an import block
        write:
          import.tf: |
            import {
              to = azurerm_resource_group.main
              id = "/subscriptions/$ARM_SUBSCRIPTION_ID/resourceGroups/shop"
            }
        terraform: apply
        expect:
          plan: {azurerm_resource_group.main: import}
          imported: 1
          added: 0
          converged: true

  data-source:
    title: A data source uses the group without owning it
    files: data-source
    after: Somebody makes the group in the portal
    steps:
      - name: Read the group
        terraform: apply
        expect: {added: 0, outputs: {location: eastus}, converged: true}
      - name: Destroy leaves it alone
        terraform: destroy
        expect:
          destroyed: 0
          cloud: {type: Microsoft.Resources/resourceGroups, names: [shop]}

  count-trap:
    title: Skipping the group once it exists makes the next run destroy it
    files: count
    steps:
      - name: The first run looks for the group
        azure: {get: resourceGroups/shop}
        expect: {fails: ResourceGroupNotFound}
      - name: It is missing, so count is one
        vars: {group_exists: false}
        terraform: apply
        expect: {added: 1, converged: true}
      - name: The next run looks again
        azure: {get: resourceGroups/shop}
      - name: It exists, so count is zero, and Terraform destroys it
        vars: {group_exists: true}
        terraform: apply
        expect:
          plan: {"azurerm_resource_group.main[0]": delete}
          destroyed: 1
          cloud: {type: Microsoft.Resources/resourceGroups, name: shop, count: 0}
