title: The plan is fine, and the apply runs out of public addresses
tools: {terraform: "1.15.5", azurerm: "4.74.0"}
cause: three-addresses
source: https://github.com/ivanfioravanti/kubernetes-the-hard-way-on-azure/issues/85
as_of: 2023-10-10
tags: [network, quota]

faults:
  three-addresses:
    match: {type: Microsoft.Network/publicIPAddresses}
    quota: 3

steps:
  - name: Three addresses fit
    arm: three-addresses
    vars: {nodes: 3}
    terraform: apply
    expect: {added: 4}

  - name: The fourth is planned, and refused
    vars: {nodes: 4}
    terraform: apply
    disarm: three-addresses
    expect:
      to_add: 1
      fails: Cannot create more than 3 public IP addresses
      requests: {method: PUT, status: 400, code: PublicIPCountLimitReached}

  - name: With the quota raised, the same configuration goes through
    terraform: apply
    expect: {added: 1, converged: true}
