"""The one place where a data request is authorised, for every service and every kind of credential."""

from fake_azure.core.call import Call
from fake_azure.core.resource import Resource
from fake_azure.services.dataplanes import Flaw, admits_caller, check_token, is_closed
from fake_azure.services.storage.behaviour import SUFFIX
from fake_azure.services.storage.dataplane.errors import PERMISSION_NEEDED, because
from fake_azure.services.storage.dataplane.holders import find_holder
from fake_azure.services.storage.dataplane.policies import policies_of
from fake_azure.services.storage.dataplane.roles import check_role
from fake_azure.services.storage.dataplane.sas import verify_sas
from fake_azure.services.storage.dataplane.shared_key import SCHEMES, verify_shared_key
from fake_azure.services.storage.dataplane.targets import Operation, Target

_SEE_CHALLENGE = (
    "Server failed to authenticate the request. Please refer to the information in the www-authenticate "
    "header."
)
_REASONS = {
    Flaw.FORGED: "Signature validation failed.",
    Flaw.EXPIRED: "Lifetime validation failed. The token is expired.",
    Flaw.WRONG_AUDIENCE: "Audience validation failed. Audience did not match.",
}


def authorise(call: Call, target: Target, operation: Operation) -> None:
    check_connection(call, target)
    query = call.request.query
    if (target.level, query.get("comp", "").lower()) != ("service", "properties"):
        check_firewall(call, target.account)
    scheme, _, credentials = call.request.headers.get("Authorization", "").partition(" ")
    if scheme in SCHEMES:
        _check_keys_are_allowed(call, target.account)
        verify_shared_key(call, target, scheme, credentials)
    elif scheme:
        _verify_token(call, target, operation, credentials if scheme.lower() == "bearer" else "")
    elif "sig" in query:
        container = find_holder(call, target)
        granted = verify_sas(call, target, operation, policies_of(container) if container else {})
        if not set(granted) & set(operation.permissions):
            call.refuse(PERMISSION_NEEDED)
        if "skoid" in query and "ss" not in query:
            check_role(call, target, query["skoid"])
        else:
            _check_keys_are_allowed(call, target.account)
    else:
        _check_is_public(call, target, operation)


def check_connection(call: Call, target: Target) -> None:
    """What holds whoever is calling, even for a static website."""
    request = call.request
    if request.url.startswith("http:") and target.account.read("properties.supportsHttpsTrafficOnly", bool):
        call.refuse("storage.https-only")
    if "-secondary." in request.host and request.method not in ("GET", "HEAD"):
        call.refuse("storage.secondary-is-read-only")


def check_firewall(call: Call, account: Resource) -> None:
    if is_closed(account) or not admits_caller(account):
        call.refuse("storage.firewall-admits-caller")


def _check_keys_are_allowed(call: Call, account: Resource) -> None:
    if account.read("properties.allowSharedKeyAccess", bool) is False:
        call.refuse("storage.shared-key-allowed")


def _verify_token(call: Call, target: Target, operation: Operation, token: str) -> None:
    own = f"https://{target.account.name}.{target.service}.{SUFFIX}"
    if flaw := check_token(call, token, "https://storage.azure.com", own, f"https://{call.request.host}"):
        call.refuse("storage.token-holds", details=because(_REASONS[flaw]))
        return
    principal = call.caller.object_id if call.caller else ""
    if not (operation.acl_admits and operation.acl_admits(call, target, principal)):
        check_role(call, target, principal)


def _check_is_public(call: Call, target: Target, operation: Operation) -> None:
    if operation.public_at and not target.account.read("properties.allowBlobPublicAccess", bool):
        call.refuse("storage.public-access-allowed")
    container = find_holder(call, target)
    if container is None or container.read("properties.publicAccess", str) not in operation.public_at:
        call.refuse("storage.credentials-required")
