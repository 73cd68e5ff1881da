title: Destroy is refused because the group holds something that Terraform does not manage
tools: {terraform: "1.15.5", azurerm: "4.74.0"}
tags: [resources, destroy, upgrade]

steps:
  - name: Deploy a group with one resource
    terraform: apply
    expect: {added: 2}

  - name: Somebody adds a route table in the portal
    azure:
      put: &foreign resourceGroups/sandbox/providers/Microsoft.Network/routeTables/made-by-hand
      body: {location: westeurope}

  - name: The provider refuses to delete the group, and never asks Azure to
    terraform: destroy
    expect:
      fails: [the Resource Group still contains Resources, routeTables/made-by-hand]
      requests: {method: DELETE, type: Microsoft.Resources/resourceGroups, count: 0}
      state:
        azurerm_resource_group.main: present
        azurerm_network_security_group.managed: absent
      cloud:
        - {type: Microsoft.Network/routeTables, names: [made-by-hand]}
        - {type: Microsoft.Network/networkSecurityGroups, count: 0}

variants:
  azurerm-2:
    title: azurerm 2 deletes the group, and the route table with it
    tools: {azurerm: "2.99.0"}
    after: Somebody adds a route table in the portal
    steps:
      - &takes-everything
        name: Destroy counts two resources and takes three
        terraform: destroy
        expect:
          destroyed: 2
          requests: {method: DELETE, type: Microsoft.Network/routeTables, count: 0}
          cloud: &nothing-left
            - {type: Microsoft.Resources/resourceGroups, count: 0}
            - {type: Microsoft.Network/routeTables, count: 0}

  fix:
    title: Once the route table is gone, destroy goes through
    after: The provider refuses to delete the group, and never asks Azure to
    steps:
      - name: Its owner deletes the route table
        azure: {delete: *foreign}
      - name: Destroy takes the empty group
        terraform: destroy
        expect: {destroyed: 1, cloud: *nothing-left}

  delete-anyway:
    title: With the check switched off, azurerm 4 does as azurerm 2 did
    files: delete-anyway
    after: Somebody adds a route table in the portal
    steps: [*takes-everything]
