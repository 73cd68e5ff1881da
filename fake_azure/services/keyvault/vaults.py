"""A vault's settings, some of which cannot be taken back."""

from fake_azure.core.call import Call
from fake_azure.core.evidence import issue, source
from fake_azure.core.hooks import Phase, Write, on_write
from fake_azure.core.ids import GUID
from fake_azure.core.resource import Resource
from fake_azure.core.rules import Confidence, Rule
from fake_azure.services.keyvault import deleted_vaults
from fake_azure.services.keyvault.access_policies import settle_policies
from fake_azure.services.keyvault.common import LONGEST_RETENTION, VAULT, bad_request, is_purge_protected
from fake_azure.services.keyvault.names import check_name
from fake_azure.services.keyvault.network_rules import settle_network_rules
from fake_azure.services.members import choice

_RETENTION = "properties.softDeleteRetentionInDays"
_PROTECTION = "properties.enablePurgeProtection"
_SHORTEST_RETENTION = 7
_CHOICES = {
    "publicNetworkAccess": ("enabled", "disabled", "securedbyperimeter"),
    "networkAcls.defaultAction": ("allow", "deny"),
}

SETTINGS_VALID = Rule(
    name="keyvault.settings-valid",
    says="A vault has a tenant's GUID, the SKU standard or premium, and a retention of 7 to 90 days.",
    error=bad_request("An invalid value was provided for '{member}'."),
    confidence=Confidence.UNVERIFIED,
)
PROTECTION_STAYS = Rule(
    name="keyvault.purge-protection-stays",
    says="Purge protection cannot be set to false, even on a new vault.",
    error=bad_request(
        'The property "enablePurgeProtection" cannot be set to false. Enabling the purge protection for a '
        "vault is an irreversible action."
    ),
    evidence=(issue("Azure/azure-cli", 29115),),
    confidence=Confidence.REPORTED,
    caveat="That a PUT which leaves it out keeps it on is unverified.",
)
RETENTION_FIXED = Rule(
    name="keyvault.retention-fixed",
    says="Once a vault's retention has been set, it cannot be changed.",
    error=bad_request(
        'The property "softDeleteRetentionInDays" has been set already and it can\'t be modified.'
    ),
    evidence=(
        source("hashicorp/terraform-provider-azurerm", "internal/services/keyvault/key_vault_resource.go"),
    ),
    confidence=Confidence.REPORTED,
    caveat="Quoted in a comment of azurerm 2.46.0. The status is unverified.",
)


@on_write(Phase.DEFAULT, VAULT)
def settle_vault(call: Call, write: Write) -> None:
    vault, previous = write.resource, write.previous
    mode = vault.read("properties.createMode", str) or "default"
    vault.pop("properties.createMode")
    if previous is None and mode.lower() == "recover":
        deleted_vaults.recover(call, vault)
        return
    if previous is None:
        check_name(call, vault)
    _check_settings(call, vault)
    _keep_protections(call, vault, previous)
    settle_policies(call, vault, previous)
    settle_network_rules(call, vault, previous)


def _check_settings(call: Call, vault: Resource) -> None:
    if not GUID.fullmatch(vault.read("properties.tenantId", str) or ""):
        call.refuse(SETTINGS_VALID, member="tenantId")
    if choice(vault, "properties.sku.name") not in ("standard", "premium"):
        call.refuse(SETTINGS_VALID, member="sku")
    for member, choices in _CHOICES.items():
        if (vault.read(f"properties.{member}", str) or choices[0]).lower() not in choices:
            call.refuse(SETTINGS_VALID, member=member)
    days = vault.read(_RETENTION, int)
    if days is not None and not _SHORTEST_RETENTION <= days <= LONGEST_RETENTION:
        call.refuse(SETTINGS_VALID, member="softDeleteRetentionInDays")


def _keep_protections(call: Call, vault: Resource, previous: Resource | None) -> None:
    if vault.read(_PROTECTION, bool) is False:
        call.refuse(PROTECTION_STAYS)
    elif previous and is_purge_protected(previous):
        vault.put(_PROTECTION, True)
    if previous and (days := previous.read(_RETENTION, int)):
        if vault.read(_RETENTION, int) in (None, days):
            vault.put(_RETENTION, days)
        else:
            call.refuse(RETENTION_FIXED)
