title: A public IP and its use cannot be removed in one apply
source: https://github.com/hashicorp/terraform-provider-azurerm/issues/2566
as_of: 2018-12-28
tools: {terraform: "1.15.5", azurerm: "4.74.0"}
tags: [network, public-ip, ordering]
cause: network.public-ip-in-use

steps:
  - name: Deploy an interface with a public IP
    terraform: apply
    expect: {added: 5}

  - name: Remove the address and the reference to it together
    remove: public_ip.tf
    files: private
    terraform: apply
    expect:
      fails: is still allocated to resource
      requests:
        - {method: DELETE, status: 400, code: PublicIPAddressCannotBeDeleted}
        - {method: PUT, type: Microsoft.Network/networkInterfaces, count: 0}

  - name: Put the address back, and remove only the reference
    files: kept
    terraform: apply
    expect: {changed: 1, destroyed: 0}

  - name: Now the address can go
    remove: public_ip.tf
    terraform: apply
    expect: {destroyed: 1, converged: true}
