format: 1
title: A group cannot move
source: https://example.com/incident
tags: [groups]
tools: {terraform: "1.15.5", azurerm: "4.74.0", providers: {random: 3.9.0}}
cause: arm.group-location-fixed
vars: {region: eastus}
steps:
  - azure: {put: resourceGroups/shop, body: {location: eastus}}
  - name: Deploy
    terraform: apply
    expect: {added: 1, converged: true}
  - as: colleague
    vars: {region: westus}
    write: {notes.txt: Moving west.}
    terraform: apply
    capture: {GROUP: 'group (\S+)'}
    expect:
      plan: {azurerm_resource_group.main: create}
      fails: InvalidResourceGroupLocation
      refused_by: arm.group-location-fixed
  - terraform: apply
    kill: {method: PUT, type: Microsoft.Resources/resourceGroups, name: shop, when: after}
  - azure: {edit: resourceGroups/shop, set: {tags.tier: gold}}
  - state_storage: {account: shopstate}
  - run: echo $GROUP
variants:
  older: {tools: {azurerm: "3.62.1"}}
