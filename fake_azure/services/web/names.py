"""An app's name, which is also its host name and so must be unique in all of Azure."""

import re

from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.evidence import issue
from fake_azure.core.hooks import Phase, Write, action, on_write
from fake_azure.core.ids import SUBSCRIPTION
from fake_azure.core.messages import Response, json_response
from fake_azure.core.resource import Resource
from fake_azure.core.rules import Confidence, Rule
from fake_azure.services.web.common import SITE
from fake_azure.services.web.errors import WebError

NAME_IS_UNIQUE = Rule(
    name="web.app-name-unique",
    says="An app's name is unique across every resource group and subscription.",
    error=WebError(409, "Conflict", "Website with given name {name} already exists.", "54001"),
    evidence=(issue("Azure/RDS-Templates", 365),),
    confidence=Confidence.REPORTED,
    caveat="The wording with which checknameavailability reports a taken name is unverified.",
)
NAME_FORM = Rule(
    name="web.app-name-form",
    says="An app's name is at most 60 letters, digits and inner hyphens.",
    error=WebError(400, "BadRequest", "The host name {host} is invalid.", ""),
    evidence=(
        issue("MicrosoftDocs/azure-docs", 26710),
        issue("microsoft/vscode-azureappservice", 2185),
        issue("Azure/azure-cli", 13939),
    ),
    confidence=Confidence.REPORTED,
    caveat="Reported for an underscore and a final hyphen. The status and the codes are unverified.",
)

_DOMAIN = "azurewebsites.net"
_NAME = re.compile(r"(?!-)([^\W_]|-){1,60}(?<!-)")
_NOT_A_HOST_NAME = (
    "Hostname must be less than 64 chars and must follow allowed character guidelines at "
    "http://tools.ietf.org/html/rfc952"
)


@on_write(Phase.VALIDATE, SITE)
def check_new_name(call: Call, write: Write) -> None:
    if not _NAME.fullmatch(write.resource.name):
        call.refuse(NAME_FORM, host=host_name(write.resource))
    if write.previous is None and call.store.named(SITE, write.resource.name):
        call.refuse(NAME_IS_UNIQUE, name=write.resource.name)


@action(SUBSCRIPTION, "POST", "providers/Microsoft.Web/checknameavailability")
def check_name(call: Call, subscription: Resource) -> Response:
    name = documents.read(call.body, "name", str) or ""
    kind = documents.read(call.body, "type", str) or ""
    if kind.lower() not in ("site", SITE.lower()):
        raise call.not_modelled(f"checknameavailability for the type '{kind}'")
    label = name.lower().removesuffix(f".{_DOMAIN}")
    # With isFqdn, as for an App Service Environment, a domain of any kind follows the name.
    is_qualified = documents.read(call.body, "isFqdn", bool)
    if call.enforces(NAME_FORM) and not _NAME.fullmatch(label.partition(".")[0] if is_qualified else label):
        return json_response({"nameAvailable": False, "reason": "Invalid", "message": _NOT_A_HOST_NAME})
    if call.enforces(NAME_IS_UNIQUE) and call.store.named(SITE, label):
        message = f"Hostname '{name}' already exists. Please select a different name."
        return json_response({"nameAvailable": False, "reason": "AlreadyExists", "message": message})
    return json_response({"nameAvailable": True, "reason": "", "message": ""})


def host_name(app: Resource) -> str:
    return f"{_joined(app, '-').lower()}.{_DOMAIN}"


def scm_host_name(app: Resource) -> str:
    return f"{_joined(app, '-').lower()}.scm.{_DOMAIN}"


def publishing_user(app: Resource) -> str:
    return f"${_joined(app, '__')}"


def _joined(app: Resource, separator: str) -> str:
    """A site's name, or a slot's after its site's."""
    return f"{app.id.top.name}{separator}{app.name}" if app.id.is_child else app.name
