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
