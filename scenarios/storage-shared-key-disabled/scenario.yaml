title: Turning off account keys locks the provider out
source: https://github.com/hashicorp/terraform-provider-azurerm/issues/11460
as_of: 2021-04-25
tools: {terraform: "1.15.5", azurerm: "4.74.0"}
tags: [storage, authentication]
cause: storage.shared-key-allowed

steps:
  - name: Create an account that refuses its keys
    terraform: apply
    expect:
      fails: KeyBasedAuthenticationNotPermitted
      requests: {status: 403, code: KeyBasedAuthenticationNotPermitted}
      state: {azurerm_storage_account.main: tainted}

  - name: Have the provider use its token
    vars: {use_entra: true}
    terraform: apply
    expect: {added: 1, destroyed: 1, converged: true}
