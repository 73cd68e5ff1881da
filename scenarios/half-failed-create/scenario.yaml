title: Two creates fail half way, leaving one resource tainted and one outside the state
tools: {terraform: "1.15.5", azurerm: "4.74.0"}
cause: provisioning-fails
source: https://github.com/hashicorp/terraform-provider-azurerm/issues/9130
as_of: 2020-11-02
tags: [network, storage, taint, import]

faults:
  provisioning-fails:
    match: {method: PUT, type: Microsoft.Network/publicIPAddresses}
    fail: {code: InternalServerError}
  settings-refused:
    match: {method: PUT, type: Microsoft.Storage/storageAccounts/blobServices}
    answer: {status: 400, code: BadRequest, message: The settings were not applied.}

steps:
  - name: Azure accepts both resources, and neither is finished
    faults: [provisioning-fails, settings-refused]
    terraform: apply
    expect:
      fails: [InternalServerError, The settings were not applied]
      state: {azurerm_public_ip.front: absent, azurerm_storage_account.media: tainted}
      cloud: {type: Microsoft.Network/publicIPAddresses, has: {properties.provisioningState: Failed}}

  - name: Keep the account, which the next apply would replace
    terraform: untaint azurerm_storage_account.media

  - name: The next apply finishes the account, and finds the address in its way
    terraform: apply
    expect: {fails: already exists}

  - name: Delete the failed address
    azure: {delete: resourceGroups/shop/providers/Microsoft.Network/publicIPAddresses/front}

  - terraform: apply
    expect: {added: 1, destroyed: 0, converged: true}
