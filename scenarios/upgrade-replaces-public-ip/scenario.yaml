title: Upgrading to azurerm 4 replaces a public IP that nobody touched
tools: {terraform: "1.15.5", azurerm: "3.62.1"}
source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/guides/4.0-upgrade-guide.html.markdown
as_of: 2024-08-22
tags: [network, upgrade]

steps:
  - name: Deploy an address with no sku on azurerm 3
    terraform: apply
    expect:
      converged: true
      state: {azurerm_public_ip.gateway: {sku: Basic}}

  - name: azurerm 4 has another default, and would replace the address
    tools: {azurerm: "4.74.0"}
    terraform: plan
    expect:
      plan:
        azurerm_public_ip.gateway: {action: replace, reason: replace_because_cannot_update, attributes: sku}

  - name: With the old default written down, nothing changes
    files: pinned
    terraform: plan
    expect: {plan: empty}
