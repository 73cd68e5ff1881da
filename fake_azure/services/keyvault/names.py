"""Vault names, which are host names and so unique in the whole cloud."""

import re

from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.errors import ErrorForm
from fake_azure.core.evidence import issue
from fake_azure.core.hooks import route
from fake_azure.core.messages import Response, json_response
from fake_azure.core.resource import Resource
from fake_azure.core.rules import Confidence, Rule
from fake_azure.services.keyvault import deleted_vaults
from fake_azure.services.keyvault.common import VAULT

_NAME = re.compile(r"(?!.*--)[a-z][a-z0-9-]{1,22}[a-z0-9]", re.IGNORECASE | re.ASCII)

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


def check_name(call: Call, vault: Resource) -> None:
    if not _NAME.fullmatch(vault.name):
        call.refuse(NAME_FORM, name=vault.name)
    if call.store.named(VAULT, vault.name):
        call.refuse(NAME_IS_GLOBAL, name=vault.name)
    if deleted := deleted_vaults.find(call, vault.name):
        is_ours = deleted.lies_in(vault.id.subscription, vault.read("location", str))
        call.refuse(DELETED_NAME_RESERVED if is_ours else NAME_IS_GLOBAL, name=vault.name)
        deleted_vaults.purge(call, deleted)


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
