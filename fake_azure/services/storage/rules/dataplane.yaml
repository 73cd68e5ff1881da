# The data planes' Python applies these by name.
namespace: Microsoft.Storage
rules:
  - name: storage.firewall-admits-caller
    says: >-
      An account's data is reached only from an address that its firewall admits, and from none while public
      network access is disabled.
    error:
      status: 403
      code: AuthorizationFailure
      message: This request is not authorized to perform this operation.
    confidence: reported
    evidence:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/2977
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/15683
    caveat: >-
      Every caller is at 203.0.113.10, outside any virtual network. Service properties pass the firewall: that
      is inferred from these reports, in which the account applies and its container fails. azurerm issue
      33454 tells of queue properties being refused.
