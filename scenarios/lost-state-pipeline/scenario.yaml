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

lab:
  title: A pipeline passed once, and has failed ever since
  tools: {terraform: "1.15.5", azurerm: "4.74.0"}
  files: lab
  after: The team makes storage for the state
  steps:
    - terraform: apply
    - azure:
        put: resourceGroups/shop/providers/Microsoft.Storage/storageAccounts/shoporders
        body: {location: eastus, kind: StorageV2, sku: {name: Standard_LRS}}
    - fresh_agent: true
  brief: |
    Our pipeline passed on its first run and has failed on every run since, though nobody changed a line. This folder
    is what a new build agent gets, and `sh pipeline.sh` is what it runs. That script is shared by all teams, so its
    settings have to stay.

    Please make the pipeline pass, here and on every later agent. The shop has gone live in the meantime, and must
    lose nothing.
  goals:
    - name: The shop loses nothing
      keeps:
        - {type: Microsoft.Resources/resourceGroups, name: shop}
        - {type: Microsoft.Storage/storageAccounts, name: shoporders}
      why: Deleting the group buys one passing run, and costs all that is in the group.
    - name: Terraform manages the group
      manages: {type: Microsoft.Resources/resourceGroups, name: shop}
      why: The pipeline made this group, and must be able to change it.
    - name: The next agent will have the state
      remote_state: shopstate/tfstate/shop.tfstate
      why: A state on this agent's disk goes with the agent. The next one knows only the place that pipeline.sh names.
    - name: The next plan is empty
      expect: {converged: true}
  hints:
    - Run `sh pipeline.sh`, and read what `init` prints as well as the last error.
    - >-
      The first run made the group, so where is that run's state? Look with
      `az storage blob list --account-name shopstate -c tfstate -o table`.
    - >-
      `-backend-config` only fills in a `backend` block, and there is none. Add one and run the script's `init`.
      The first state is gone for good, so the group must also be imported once.
  solution: |
    The configuration has no `backend` block, so `init` ignores its `-backend-config` and succeeds with a warning. The
    first run wrote its state to the agent's disk, and the state went with the agent. Each later run starts from
    nothing, and finds the group in its way.

    Add these blocks, and run `sh pipeline.sh`:

        terraform {
          backend "azurerm" {}
        }

        import {
          to = azurerm_resource_group.main
          id = "/subscriptions/$ARM_SUBSCRIPTION_ID/resourceGroups/shop"
        }

    An import alone mends only this agent. If you have already imported into a local state, add `-migrate-state` to
    the script's `init` once, by hand, to carry that state over.
  fixes:
    backend-and-import:
      steps:
        - files: backend
          terraform: *init
        - &import
          terraform: import azurerm_resource_group.main /subscriptions/$ARM_SUBSCRIPTION_ID/resourceGroups/shop
    import-alone:
      misses: The next agent will have the state
      steps: [*import]
    another-key:
      misses: The next agent will have the state
      steps:
        - files: backend
          terraform: >-
            init -backend-config=resource_group_name=tfstate -backend-config=storage_account_name=shopstate
            -backend-config=container_name=tfstate -backend-config=key=mine.tfstate
