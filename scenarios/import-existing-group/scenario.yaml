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

lab:
  title: The first apply fails on a resource group that already exists
  tools: {terraform: "1.15.5", azurerm: "4.74.0"}
  files: lab
  after: Somebody makes the group in the portal
  steps:
    - azure:
        put: resourceGroups/shop/providers/Microsoft.Storage/storageAccounts/shoporders
        body: {location: eastus, kind: StorageV2, sku: {name: Standard_LRS}}
  brief: |
    The shop has been live for a year, and this is our first Terraform for it. It should add the network
    `shop-network` to the resource group `shop`. The plan looks right to me, but the apply fails.

    Please get the network deployed there by Terraform, and leave an empty plan. The shop must lose nothing.
  goals:
    - name: The shop loses nothing
      keeps:
        - {type: Microsoft.Resources/resourceGroups, name: shop}
        - {type: Microsoft.Storage/storageAccounts, name: shoporders}
      why: >-
        Deleting the group silences the error, and deletes all that is in it. Here that is a year of orders, which
        no apply brings back.
    - name: Terraform manages the network, in the group shop
      manages: {type: Microsoft.Network/virtualNetworks, name: shop-network, group: shop}
      why: The network belongs with the rest of the shop. A group of another name only steps around the error.
    - name: The next plan is empty
      expect: {converged: true}
  hints:
    - Run `terraform apply` and read the error. Then compare `terraform state list` with `az group list -o table`.
    - >-
      Terraform plans from its state, and the state has never heard of this group. Before you think of deleting it,
      run `az resource list -g shop -o table`.
    - >-
      Bring the group into the state with an `import` block or `terraform import`. The error gives its id. Or only
      read it, with a `data` block.
  solution: |
    Somebody made the group in the portal, so it is in Azure and not in the state. Terraform plans to create it. The
    provider looks before it creates, and will not take over what it finds.

    Adopt the group with this block, and apply:

        import {
          to = azurerm_resource_group.main
          id = "/subscriptions/$ARM_SUBSCRIPTION_ID/resourceGroups/shop"
        }

    `terraform import ADDRESS ID` does the same with no plan to review. If the group belongs to another team, read it
    with `data "azurerm_resource_group"` instead, so that your destroy can never take it.
  fixes:
    import-block:
      steps:
        - write:
            import.tf: |
              import {
                to = azurerm_resource_group.main
                id = "/subscriptions/$ARM_SUBSCRIPTION_ID/resourceGroups/shop"
              }
          terraform: apply
    data-source:
      steps:
        - files: data-source
          write:
            network.tf: |
              resource "azurerm_virtual_network" "main" {
                name                = "shop-network"
                resource_group_name = data.azurerm_resource_group.main.name
                location            = data.azurerm_resource_group.main.location
                address_space       = ["10.0.0.0/16"]
              }
          terraform: apply
    wipe-the-group:
      misses: The shop loses nothing
      steps:
        - azure: {delete: resourceGroups/shop}
        - terraform: apply
