title: A create succeeds, its answer is lost, and the resource is left outside the state
tools: {terraform: "1.15.5", azurerm: "4.74.0"}
cause: answer-lost
source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/vendor/github.com/hashicorp/go-azure-sdk/sdk/client/client.go
tags: [network, connection, import]

faults:
  answer-lost:
    match: {method: PUT, type: Microsoft.Network/networkSecurityGroups}
    drop: after

steps:
  - name: The connection breaks after Azure has taken the request
    faults: answer-lost
    terraform: apply
    expect:
      fails: connection may have been reset
      state: {azurerm_network_security_group.web: absent}
      cloud: {type: Microsoft.Network/networkSecurityGroups, names: [web]}

  - name: Trying again finds it in the way
    terraform: apply
    expect: {fails: already exists}

  - name: Import it
    terraform: >-
      import azurerm_network_security_group.web
      /subscriptions/$ARM_SUBSCRIPTION_ID/resourceGroups/shop/providers/Microsoft.Network/networkSecurityGroups/web
    expect: {converged: true}
