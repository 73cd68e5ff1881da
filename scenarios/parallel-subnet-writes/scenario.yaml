title: Two subnets of one network are written at once, and Azure refuses the second
tools: {terraform: "1.15.5", azurerm: "4.74.0"}
cause: network.one-operation-at-a-time
source: https://github.com/hashicorp/terraform-provider-azurerm/issues/3780
as_of: 2019-07-03
tags: [network, race]

faults:
  web-first:
    match: {method: PUT, name: data}
    wait_for: {method: PUT, name: web}
  overlap:
    match: &subnet-write {method: PUT, type: Microsoft.Network/virtualNetworks/subnets}
    hold: {until: *subnet-write}
  slow-subnets:
    match: {<<: *subnet-write, occurrence: all}
    hold: {requests: 20}

steps:
  - name: The subnet that comes second is refused
    faults: [web-first, overlap]
    terraform: apply
    expect:
      fails: AnotherOperationInProgress
      requests: {method: PUT, name: data, status: 409, code: AnotherOperationInProgress, count: 1}
      cloud: {type: Microsoft.Network/virtualNetworks/subnets, count: 1}

  - name: Start again
    terraform: destroy

  - name: One after the other, both go through, however slow they are
    files: fix
    faults: slow-subnets
    terraform: apply
    expect: {added: 4, converged: true}
