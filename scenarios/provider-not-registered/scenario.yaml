title: The subscription has not registered a resource provider
source: https://github.com/hashicorp/terraform-provider-azurerm/issues/29887
as_of: 2025-06-18
tags: [resources, registration]
tools: {terraform: "1.15.5", azurerm: "4.74.0"}
cause: arm.namespace-registered

steps:
  - name: The subscription has never used Microsoft.Monitor
    azure: {post: providers/Microsoft.Monitor/unregister}

  - name: The provider does not register it by default
    terraform: apply
    expect:
      fails: The subscription is not registered to use namespace 'Microsoft.Monitor'
      requests: {method: PUT, status: 409, code: MissingSubscriptionRegistration}

  - name: Have the provider register it
    files: fix
    terraform: apply
    expect: {added: 1, converged: true}
