# An app's configuration is no part of its body, so configuration.py applies these.
namespace: Microsoft.Web
envelope: web.common.WebError
rules:
  - name: web.restriction-is-cidr
    says: An access restriction gives its addresses in CIDR notation, so a single one ends in /32.
    error:
      code: BadRequest
      message: IpSecurityRestriction.IpAddress is invalid. It must be in CIDR format.
      arguments: {extended_code: ''}
    confidence: reported
    evidence:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/3963
    caveat: Reported in 2019. The status and the codes are unverified. Only a missing prefix is refused.

  - name: web.always-on-needs-workers
    says: Always On is not available on a Free, Shared or Consumption plan.
    error:
      status: 409
      code: Conflict
      message: There was a conflict. {reason}
      arguments: {extended_code: '01020'}
    confidence: reported
    evidence:
      - https://github.com/microsoft/HealthBotContainerSample/issues/51
      - https://github.com/Azure/azure-cli/issues/9567
      - https://github.com/Azure/azure-quickstart-templates/issues/7747
    caveat: Scaling a plan down under such an app gets the same answer, whose wording is unverified.

  - name: web.64-bit-needs-workers
    says: An app on a Free or Shared plan runs in a 32-bit worker process.
    error:
      status: 409
      code: Conflict
      message: There was a conflict. {reason}
      arguments: {extended_code: '01020'}
    confidence: reported
    evidence:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/25961
    caveat: >-
      The extended code is unverified. Scaling a plan down under such an app gets the same answer, whose
      wording is unverified.

  - name: web.linux-stack-needs-linux-plan
    says: An app has a linuxFxVersion only on a Linux plan, which is one with `reserved` set.
    error:
      code: BadRequest
      message: The parameter {name} has an invalid value.
      arguments: {extended_code: '01007'}
    confidence: reported
    evidence:
      - https://github.com/CompositionalIT/farmer/issues/41
    caveat: The extended code is unverified.

  - name: web.linux-stack-form
    says: A linuxFxVersion is a stack and a version with a bar between them, as in NODE|20-lts.
    error:
      code: BadRequest
      message: The parameter {name} has an invalid value.
      arguments: {extended_code: '01007'}
    confidence: reported
    evidence:
      - https://github.com/microsoft/azure-pipelines-tasks/issues/19885
    caveat: The extended code is unverified. Whether Azure offers that stack and version is not checked.

  - name: web.linux-setting-name
    says: The name of a Linux app's setting has no colon. Two underscores stand for one.
    error:
      code: BadRequest
      message: AppSetting with name '{name}' is not allowed.
      arguments: {extended_code: '04072'}
    confidence: reported
    evidence:
      - https://github.com/microsoft/fhir-server/issues/783
      - https://github.com/Azure/azure-functions-host/issues/2759
    caveat: The portal refuses other characters too, and Azure some prefixes. Those pass here.
