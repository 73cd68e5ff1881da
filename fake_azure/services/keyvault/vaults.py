"""A vault's name, and the settings that cannot be taken back."""

import re

from fake_azure.arm.authentication import GUID
from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.errors import ErrorForm
from fake_azure.core.evidence import issue, source
from fake_azure.core.hooks import Write, before_write, route
from fake_azure.core.messages import Response, json_response
from fake_azure.core.resource import Resource
from fake_azure.core.rules import Confidence, Rule
from fake_azure.services.keyvault import deleted_vaults
from fake_azure.services.keyvault.access_policies import settle_policies
from fake_azure.services.keyvault.common import LONGEST_RETENTION, VAULT, bad_request, is_purge_protected
from fake_azure.services.keyvault.network_rules import settle_network_rules

_NAME = re.compile(r"(?!.*--)[a-z][a-z0-9-]{1,22}[a-z0-9]", re.IGNORECASE | re.ASCII)
_RETENTION = "properties.softDeleteRetentionInDays"
_PROTECTION = "properties.enablePurgeProtection"
_SHORTEST_RETENTION = 7
_CHOICES = {
    "publicNetworkAccess": ("enabled", "disabled", "securedbyperimeter"),
    "networkAcls.defaultAction": ("allow", "deny"),
}

NAME_FORM = Rule(
    name="keyvault.name-form",
    says="A vault's name is 3 to 24 letters, digits and single hyphens, from a letter to a letter or digit.",
    error=ErrorForm(
        400,
        "VaultNameNotValid",
        "The vault name '{name}' is invalid. A vault's name must be between 3-24 alphanumeric characters. "
        "The name must begin with a letter, end with a letter or digit, and not contain consecutive hyphens. "
        "Follow this link for more information: https://go.microsoft.com/fwlink/?linkid=2147742",
    ),
    confidence=Confidence.UNVERIFIED,
)
NAME_IS_GLOBAL = Rule(
    name="keyvault.name-is-global",
    says="A vault cannot take the name of any other vault, even a soft-deleted one elsewhere.",
    error=ErrorForm(
        409,
        "VaultAlreadyExists",
        "The vault name '{name}' is already in use. Vault names are globally unique so it is possible that "
        "the name is already taken.",
    ),
    evidence=(issue("adamdost-0/linux-update-cds", 21),),
    confidence=Confidence.REPORTED,
    caveat="The message is from public logs for which no link was kept. Some versions add advice to purge.",
)
DELETED_NAME_RESERVED = Rule(
    name="keyvault.deleted-vault-keeps-name",
    says="A soft-deleted vault must be recovered or purged before its name is used again.",
    error=ErrorForm(
        409,
        "ConflictError",
        "A vault with the same name already exists in deleted state. You need to either recover or purge "
        "existing key vault. Follow this link https://go.microsoft.com/fwlink/?linkid=2149745 for more "
        "information on soft delete.",
    ),
    evidence=(issue("alan-turing-institute/data-safe-haven", 2523), issue("Azure/azure-cli", 29115)),
    confidence=Confidence.REPORTED,
)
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


@before_write(VAULT)
def settle_vault(call: Call, write: Write) -> None:
    vault, previous = write.resource, write.previous
    mode = vault.read("properties.createMode", str) or "default"
    vault.pop("properties.createMode")
    if previous is None and mode.lower() == "recover":
        deleted_vaults.recover(call, vault)
        return
    if previous is None:
        _check_name(call, vault)
    _check_settings(call, vault)
    _keep_protections(call, vault, previous)
    settle_policies(call, vault, previous)
    settle_network_rules(call, vault, previous)


@route("POST", "/subscriptions/{subscription}/providers/Microsoft.KeyVault/checkNameAvailability")
def check_name_availability(call: Call, subscription: str) -> Response:
    name = documents.read(call.body, "name", str) or ""
    is_taken = call.store.named(VAULT, name) or deleted_vaults.find(call, name)
    if call.enforces(NAME_FORM) and not _NAME.fullmatch(name):
        reason, rule = "Invalid", NAME_FORM
    elif call.enforces(NAME_IS_GLOBAL) and is_taken:
        reason, rule = "AlreadyExists", NAME_IS_GLOBAL
    else:
        return json_response({"nameAvailable": True})
    message = rule.refusal(name=name).message
    return json_response({"nameAvailable": False, "reason": reason, "message": message})


def _check_name(call: Call, vault: Resource) -> None:
    if not _NAME.fullmatch(vault.name):
        call.refuse(NAME_FORM, name=vault.name)
    if call.store.named(VAULT, vault.name):
        call.refuse(NAME_IS_GLOBAL, name=vault.name)
    if deleted := deleted_vaults.find(call, vault.name):
        is_ours = deleted.lies_in(vault.id.subscription, vault.read("location", str))
        call.refuse(DELETED_NAME_RESERVED if is_ours else NAME_IS_GLOBAL, name=vault.name)
        deleted_vaults.purge(call, deleted)


def _check_settings(call: Call, vault: Resource) -> None:
    if not GUID.fullmatch(vault.read("properties.tenantId", str) or ""):
        call.refuse(SETTINGS_VALID, member="tenantId")
    if (vault.read("properties.sku.name", str) or "").lower() not in ("standard", "premium"):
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
