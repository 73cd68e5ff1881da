title: A killed apply leaves the state locked, and every later run is refused
tags: [state, backend, lock, pipeline]
tools: {terraform: "1.15.5", azurerm: "3.62.1"}

steps:
  - name: The team makes storage for the state
    state_storage: {account: shopstate}

  - name: The agent dies as its apply is about to make the group
    terraform: apply
    kill: {method: PUT, type: Microsoft.Resources/resourceGroups, name: shop}
    expect:
      cloud: {type: Microsoft.Resources/resourceGroups, names: [tfstate]}

  - name: Its lease on the state has no end
    azure: {get: "https://shopstate.blob.core.windows.net/tfstate/shop.tfstate"}
    expect:
      output: ["x-ms-lease-status: locked", "x-ms-lease-duration: infinite"]

  - name: The next run is refused, and names the lock
    fresh_agent: true
    terraform: apply
    capture: {LOCK_ID: 'ID: +([0-9a-f-]{36})'}
    expect:
      fails: [Error acquiring the state lock, state blob is already locked]
      output: OperationTypeApply

  - name: Another id does not open it
    terraform: force-unlock 00000000-0000-0000-0000-000000000000
    expect: {fails: does not match existing lock}

  - name: Its own id does
    terraform: force-unlock $LOCK_ID
    expect: {output: successfully unlocked}

  - name: The run goes through
    terraform: apply
    expect: {added: 1, converged: true}

variants:
  killed-after-the-write:
    title: A moment later, the kill also leaves a group that the state does not know
    after: The team makes storage for the state
    steps:
      - name: The agent dies when Azure has made the group and not yet said so
        terraform: apply
        kill: {method: PUT, name: shop, when: after}
        expect:
          cloud: {type: Microsoft.Resources/resourceGroups, names: [shop, tfstate]}

      - name: The next run is refused
        fresh_agent: true
        terraform: apply
        capture: {LOCK_ID: 'ID: +([0-9a-f-]{36})'}
        expect: {fails: state blob is already locked}

      - terraform: force-unlock $LOCK_ID

      - name: Unlocking is not enough
        terraform: apply
        expect: {fails: already exists - to be managed via Terraform}

      - name: Import the group
        terraform: import azurerm_resource_group.main /subscriptions/$ARM_SUBSCRIPTION_ID/resourceGroups/shop
        expect: {converged: true}

  lock-false:
    title: With -lock=false the group is made, and the state cannot be saved
    cause: storage.lease-id-required
    after: Its lease on the state has no end
    steps:
      - name: Somebody goes around the lock
        terraform: apply -lock=false
        expect:
          fails: Failed to save state
          output: errored.tfstate
          refused_by: storage.lease-id-required
          cloud: {type: Microsoft.Resources/resourceGroups, name: shop}
          state: unchanged

  foreign-lease:
    title: A lease taken outside Terraform has no lock id, and only a break clears it
    tools: {az: true}
    after: The team makes storage for the state
    steps:
      - name: Deploy
        terraform: apply
        expect: {added: 1}

      - name: Somebody leases the state's blob in the portal
        azure:
          put: https://shopstate.blob.core.windows.net/tfstate/shop.tfstate?comp=lease
          headers: {x-ms-lease-action: acquire, x-ms-lease-duration: "-1"}
        capture: {LEASE_ID: 'x-ms-lease-id: (\S+)'}

      - name: Terraform is refused, and can name no lock
        terraform: plan
        expect:
          fails: [state blob is already locked, blob metadata "terraformlockid" was empty]

      - name: Even the lease's own id does not open it
        terraform: force-unlock $LEASE_ID
        expect: {fails: blob metadata "terraformlockid" was empty}

      - name: Break the lease
        run: |
          az login --service-principal -u "$ARM_CLIENT_ID" -p "$ARM_CLIENT_SECRET" -t "$ARM_TENANT_ID" -o none
          az storage blob lease break --account-name shopstate --container-name tfstate --blob-name shop.tfstate
        expect: {state: unchanged, converged: true}

lab:
  title: The state is locked, and nothing is running
  tools: {azurerm: "4.74.0"}
  after: The team makes storage for the state
  steps:
    - terraform: apply
    - write:
        reporting.tf: |
          resource "azurerm_resource_group" "reporting" {
            name     = "reporting"
            location = "eastus"
          }
      terraform: apply
      kill: {method: PUT, type: Microsoft.Resources/resourceGroups, name: reporting}
  brief: |
    Last night's build was to add the resource group `reporting`, but its agent was shut down and the build never
    finished. Since then nobody on the team can even plan. I have checked that no build is running now.

    Please get `reporting` deployed, and leave the team's shared state working, with an empty plan.
  goals:
    - name: The shop and the state's storage survive
      keeps:
        - {type: Microsoft.Resources/resourceGroups, name: shop}
        - {type: Microsoft.Storage/storageAccounts, name: shopstate}
        - {type: Microsoft.Storage/storageAccounts/blobServices/containers, name: tfstate}
      why: Nothing was wrong with either of them.
    - name: The team's state is never deleted
      expect:
        requests: {method: DELETE, name: shop.tfstate, status: 202, count: 0}
      why: It is the only record of what Terraform manages, and it was sound. `fakeazure lab reset` starts over.
    - name: You work on the team's state
      remote_state: shopstate/tfstate/shop.tfstate
      why: A local state or another key gets you past the error, and leaves everybody else stuck.
    - name: Terraform manages both groups
      manages:
        - {type: Microsoft.Resources/resourceGroups, name: shop}
        - {type: Microsoft.Resources/resourceGroups, name: reporting}
      why: The build's work is done when the group is in Azure and in the state. If it is only in Azure, import it.
    - name: The next plan is empty
      expect: {converged: true}
  hints:
    - Run `terraform plan`. Who holds the lock, for what, and since when?
    - >-
      The lock is a lease on the state's blob. See when it ends with
      `az storage blob show --account-name shopstate -c tfstate -n shop.tfstate --query properties.lease`.
    - The holder is dead and will never give it back. Look up `terraform force-unlock`. The error has the id.
  solution: |
    The `azurerm` backend locks the state by taking a lease with no end on its blob. Terraform gives the lease back as
    it exits, and one that is killed cannot.

    Make sure that the holder is dead, for two writers can ruin a state. Then use the id from the error:

        terraform force-unlock ID
        terraform apply

    Breaking the lease works too, and is the only way if the error shows no id:

        az storage blob lease break --account-name shopstate -c tfstate -b shop.tfstate

    `-lock=false` is no way out. The apply changes Azure, and then the lease stops it from saving the state.
  fixes:
    force-unlock:
      steps:
        - terraform: plan
          capture: {LOCK_ID: 'ID: +([0-9a-f-]{36})'}
          expect: {fails: state blob is already locked}
        - terraform: force-unlock $LOCK_ID
        - terraform: apply
    break-the-lease:
      steps:
        - azure:
            put: https://shopstate.blob.core.windows.net/tfstate/shop.tfstate?comp=lease
            headers: {x-ms-lease-action: break}
        - terraform: apply
    lock-false:
      misses: [Terraform manages both groups, The next plan is empty]
      steps:
        - terraform: apply -lock=false
          expect: {fails: Failed to save state}
