title: A network interface cannot be replaced under its machine
source: https://github.com/hashicorp/terraform-provider-azurerm/issues/8105
as_of: 2020-08-18
tools: {terraform: "1.15.5", azurerm: "4.74.0"}
tags: [network, compute, ordering, replacement]
cause: compute.interface-in-use

steps:
  - name: Deploy a machine
    terraform: apply
    expect: {added: 5}

  - name: Rename its interface
    vars: {interface_name: nic-web}
    terraform: apply
    expect:
      plan: {azurerm_network_interface.web: replace, azurerm_linux_virtual_machine.web: update}
      fails: it must be dissociated from the resource
      requests: {method: DELETE, status: 400, code: NicInUse}

  - name: Make the new interface first
    files: new-first
    terraform: apply
    expect:
      added: 1
      changed: 1
      destroyed: 1
      requests: {method: POST, name: deallocate}
      converged: true
