"""The role that a principal needs for a data request. Contents take data actions, which Owner lacks."""

from fake_azure.core.call import Call
from fake_azure.services.authorization.permissions import may
from fake_azure.services.storage.behaviour import CONTAINER, HOLDERS, SERVICES, TABLE
from fake_azure.services.storage.dataplane.targets import Target

_BLOBS = f"{CONTAINER}/blobs"
_FILES = f"{SERVICES['file']}/fileshares/files"
_ENTITIES = f"{TABLE}/entities"
_DATA = (_BLOBS, _FILES, _ENTITIES)
_SCOPES = {**HOLDERS, "file": f"{SERVICES['file']}/fileshares"}  # Roles know a share by another name.
_VERBS = {"GET": "read", "HEAD": "read", "DELETE": "delete"}


def check_role(call: Call, target: Target, principal: str) -> None:
    if call.request.query.get("restype") == "account":
        return
    scope = target.account.id.below(SERVICES[target.service], "default")
    if target.container:
        scope = scope.below(_SCOPES[target.service], target.container)
    actions = _actions(call, target)
    if not any(may(call, principal, one, scope, data=one.startswith(_DATA)) for one in actions):
        call.refuse("storage.data-role-needed")


def _actions(call: Call, target: Target) -> tuple[str, ...]:
    """Any one of these allows the request."""
    verb, service = _VERBS.get(call.request.method, "write"), SERVICES[target.service]
    holder = HOLDERS[target.service]
    if target.level == "object" and target.service != "blob":
        return (f"{_FILES if target.service == 'file' else _ENTITIES}/{verb}",)
    match target.level, call.request.query.get("comp", "").lower():
        case "service", "list" | "":
            return (f"{holder}/read",)
        case "service", "userdelegationkey":
            return (f"{service}/generateUserDelegationKey/action",)
        case "service", _:
            return (f"{service}/{verb}",)
        case "container", "list":
            return (f"{_BLOBS}/read",)
        case "container", "acl":
            return (f"{holder}/{'get' if verb == 'read' else 'set'}Acl/action",)
        case "container", _:
            return (f"{holder}/{verb}",)
        case _, "appendblock":
            return (f"{_BLOBS}/write", f"{_BLOBS}/add/action")
    return (f"{_BLOBS}/{verb}",)
