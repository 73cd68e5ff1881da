title: A pipeline's first run passes, and every later run finds its own group in the way
tags: [state, backend, pipeline, import]
tools: {terraform: "1.5.7", azurerm: "2.65.0"}

steps:
  - name: The team makes storage for the state
    state_storage: {account: shopstate}

  - name: Run 1 passes the backend's settings to init, and no backend block takes them
    terraform: &init >-
      init -backend-config=resource_group_name=tfstate -backend-config=storage_account_name=shopstate
      -backend-config=container_name=tfstate -backend-config=key=shop.tfstate
    expect:
      output: successfully initialized

  - name: Run 1 plans
    terraform: plan -out 1.0.0
    expect: {to_add: 1}

  - name: Run 1 makes the group
    terraform: apply -auto-approve 1.0.0
    expect:
      added: 1
      state: {azurerm_resource_group.main: present}

  - name: Its state never reached the storage account
    azure: {get: "https://shopstate.blob.core.windows.net/tfstate/shop.tfstate"}
    expect: {fails: BlobNotFound}

  - name: Run 2 starts on a fresh agent
    fresh_agent: true
    terraform: *init
    expect:
      state: {azurerm_resource_group.main: absent}

  - name: Run 2 plans to make the group again
    terraform: plan -out 1.0.0
    expect:
      plan: {azurerm_resource_group.main: create}

  - name: Run 2 finds the group already there
    terraform: apply -auto-approve 1.0.0
    expect:
      fails: >-
        A resource with the ID "/subscriptions/$ARM_SUBSCRIPTION_ID/resourceGroups/shop" already exists -
        to be managed via Terraform this resource needs to be imported into the State.
      requests: {method: PUT, name: shop, count: 0}

  - name: Add the backend block, and the same init now uses the storage account
    fresh_agent: true
    files: backend
    terraform: *init
    expect: {output: Successfully configured the backend "azurerm"}

  - name: Import the group, once
    terraform: import azurerm_resource_group.main /subscriptions/$ARM_SUBSCRIPTION_ID/resourceGroups/shop
    expect:
      requests: {method: PUT, name: shop.tfstate, status: 201}

  - name: Run 3 starts on a fresh agent, and has the state
    fresh_agent: true
    terraform: *init
    expect:
      state: {azurerm_resource_group.main: {name: shop}}

  - name: Run 3 plans no changes
    terraform: plan -out 1.0.0
    expect: {output: No changes., plan: empty}

  - name: Run 3 passes
    terraform: apply -auto-approve 1.0.0
    expect: {added: 0, changed: 0, destroyed: 0}

variants:
  terraform-0.13:
    title: The same failure on the nearest Terraform to 0.15.4, on which it was told
    tools: {terraform: "0.13.7"}
    after: Run 2 finds the group already there

  backend-from-the-start:
    title: With a backend block from the first run, the second has nothing to do
    files: backend
    after: Run 1 makes the group
    steps:
      - name: Run 2 starts on a fresh agent
        fresh_agent: true
        terraform: *init

      - name: Run 2 plans no changes
        terraform: plan -out 1.0.0
        expect: {output: No changes., plan: empty}
