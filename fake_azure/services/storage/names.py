"""Account names, which are host names and so unique in the whole cloud."""

import re

from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.errors import ErrorForm
from fake_azure.core.evidence import azure_docs, issue
from fake_azure.core.hooks import route
from fake_azure.core.ids import ResourceId
from fake_azure.core.messages import Response, json_response
from fake_azure.core.rules import Confidence, Rule
from fake_azure.services.storage.common import ACCOUNT

_NAME = re.compile(r"[a-z0-9]{3,24}")
_NAME_ERRORS = azure_docs("azure-resource-manager/troubleshooting/error-storage-account-name.md")

NAME_FORM = Rule(
    name="storage.account-name-form",
    says="An account's name is 3 to 24 lower-case letters and digits.",
    error=ErrorForm(
        400,
        "AccountNameInvalid",
        "{name} is not a valid storage account name. Storage account name must be between 3 and 24 "
        "characters in length and use numbers and lower-case letters only.",
    ),
    evidence=(_NAME_ERRORS,),
    confidence=Confidence.DOCUMENTED,
    caveat="The status is unverified.",
)
NAME_IS_GLOBAL = Rule(
    name="storage.account-name-is-global",
    says="An account cannot take a name that an account in another subscription has.",
    error=ErrorForm(409, "StorageAccountAlreadyTaken", "The storage account named {name} is already taken."),
    evidence=(issue("hashicorp/terraform", 11485),),
    confidence=Confidence.REPORTED,
)
NAME_IN_ONE_GROUP = Rule(
    name="storage.account-name-in-one-group",
    says="An account cannot take a name that an account in another group of its subscription has.",
    error=ErrorForm(
        409,
        "StorageAccountInAnotherResourceGroup",
        "The account {name} is already in another resource group in this subscription.",
    ),
    evidence=(_NAME_ERRORS,),
    confidence=Confidence.DOCUMENTED,
    caveat="The status is unverified.",
)


def check_name(call: Call, account: ResourceId) -> None:
    if not _NAME.fullmatch(account.name):
        call.refuse(NAME_FORM, name=account.name)
    for other in call.store.named(ACCOUNT, account.name):
        is_ours = other.id.subscription == account.subscription
        call.refuse(NAME_IN_ONE_GROUP if is_ours else NAME_IS_GLOBAL, name=account.name)


@route("POST", "/subscriptions/{subscription}/providers/Microsoft.Storage/checkNameAvailability")
def check_name_availability(call: Call, subscription: str) -> Response:
    name = documents.read(call.body, "name", str) or ""
    if call.enforces(NAME_FORM) and not _NAME.fullmatch(name):
        reason, rule = "AccountNameInvalid", NAME_FORM
    elif call.enforces(NAME_IS_GLOBAL) and call.store.named(ACCOUNT, name):
        reason, rule = "AlreadyExists", NAME_IS_GLOBAL
    else:
        return json_response({"nameAvailable": True})
    message = rule.refusal(name=name).message
    return json_response({"nameAvailable": False, "reason": reason, "message": message})
