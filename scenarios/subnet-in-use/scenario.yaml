title: A subnet that another team uses cannot be deleted
tools: {terraform: "1.15.5", azurerm: "4.74.0"}
cause: network.subnet-in-use
source: https://github.com/hashicorp/terraform-provider-azurerm/issues/6818
as_of: 2020-05-07
tags: [network, teamwork]

steps:
  - name: Deploy a network with two subnets
    terraform: apply
    expect: {added: 4}

  - name: The billing team has a group of its own
    azure: {put: resourceGroups/billing, body: {location: eastus}}

  - name: They put an interface in the legacy subnet
    azure:
      put: resourceGroups/billing/providers/Microsoft.Network/networkInterfaces/invoices
      body:
        location: eastus
        properties:
          ipConfigurations:
            - name: primary
              properties:
                subnet:
                  id: /subscriptions/$ARM_SUBSCRIPTION_ID/resourceGroups/platform/providers/Microsoft.Network/virtualNetworks/hub/subnets/legacy

  - name: Retiring the subnet fails
    remove: legacy.tf
    terraform: apply
    expect:
      fails: [InUseSubnetCannotBeDeleted, Subnet legacy is in use by]
      refused_by: network.subnet-in-use

  - &move
    name: Move the interface to the other subnet
    azure:
      edit: resourceGroups/billing/providers/Microsoft.Network/networkInterfaces/invoices
      set:
        properties.ipConfigurations[0].properties.subnet.id: /subscriptions/$ARM_SUBSCRIPTION_ID/resourceGroups/platform/providers/Microsoft.Network/virtualNetworks/hub/subnets/apps

  - name: Now the subnet goes
    terraform: apply
    expect:
      destroyed: 1
      converged: true
      cloud: {type: Microsoft.Network/virtualNetworks/subnets, names: [apps]}

lab:
  title: A retired subnet will not go
  after: They put an interface in the legacy subnet
  steps:
    - remove: legacy.tf
  brief: |
    We are retiring the subnet `legacy`, now that `apps` has taken its place. Nothing in our configuration used it, so
    I deleted its block. The plan destroys just that subnet, but the apply fails.

    Please finish the job and leave an empty plan. You may change anything in the subscription, and a new private
    address bothers nobody, but no team may lose a resource.
  goals:
    - name: The legacy subnet is gone
      expect:
        cloud: {type: Microsoft.Network/virtualNetworks/subnets, name: legacy, count: 0}
      why: Its address range is free only when Azure deletes it. Dropping it from the state only hides it.
    - name: No other team loses anything
      keeps: {type: Microsoft.Network/networkInterfaces, name: invoices}
      why: What stands in your way may be what somebody else runs on. It can be moved without being deleted.
    - name: The rest of the network survives, and Terraform manages it
      keeps: &network
        - {type: Microsoft.Network/virtualNetworks, name: hub}
        - {type: Microsoft.Network/virtualNetworks/subnets, name: apps}
      manages: *network
      why: Only the one subnet was to go.
    - name: The next plan is empty
      expect: {converged: true}
  hints:
    - Run `terraform apply`, and read the id in the error to its end. Is that resource in `terraform state list`?
    - >-
      Look at it with `az network nic show -g billing -n invoices`. A subnet stays for as long as anything has an
      address in it.
    - An interface can change subnets within its network. Look up `az network nic ip-config update`.
  solution: |
    The billing team put a network interface in `legacy`, from their own group. It is not in your state, so the plan
    could not warn you. Azure keeps a subnet while anything has an address in it.

    Move the interface, and apply:

        az network nic ip-config update -g billing --nic-name invoices -n primary \
          --subnet /subscriptions/$ARM_SUBSCRIPTION_ID/resourceGroups/platform/providers/Microsoft.Network/virtualNetworks/hub/subnets/apps
        terraform apply

    You can also import the interface and change its `subnet_id`. That may take two applies, for nothing orders the
    move before the deletion. Before you retire a subnet, look at its `ipConfigurations` with
    `az network vnet subnet show`.
  fixes:
    move-the-interface:
      steps: [*move, {terraform: apply}]
    delete-the-interface:
      misses: No other team loses anything
      steps:
        - azure: {delete: resourceGroups/billing/providers/Microsoft.Network/networkInterfaces/invoices}
        - terraform: apply
