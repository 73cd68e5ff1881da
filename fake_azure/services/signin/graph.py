"""Enough of Microsoft Graph to look principals up, add them and delete them. It asks for no token."""

from collections.abc import Callable, Iterable
from functools import wraps

from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.documents import Document, Malformed
from fake_azure.core.errors import ErrorForm
from fake_azure.core.hooks import Endpoint, Handler, endpoint
from fake_azure.core.identity import object_id_of
from fake_azure.core.ids import GUID
from fake_azure.core.messages import Response, json_response
from fake_azure.services.filters import filter_terms, filter_text
from fake_azure.services.signin import directory
from fake_azure.services.signin.directory import GROUP, SERVICE_PRINCIPAL, USER, Principal

_TYPES = {"users": USER, "groups": GROUP, "serviceprincipals": SERVICE_PRINCIPAL, "directoryobjects": None}
_SIGN_IN_NAMES = {USER: "userPrincipalName", SERVICE_PRINCIPAL: "appId"}

# The wording of these is unverified. Clients go by the status.
_NOT_FOUND = ErrorForm(
    404,
    "Request_ResourceNotFound",
    "Resource '{name}' does not exist or one of its queried reference-property objects are not present.",
)
_BAD_REQUEST = ErrorForm(400, "Request_BadRequest", "{reason}")


def _graph(methods: str, path: str) -> Callable[[Handler], Endpoint]:
    """Serve a path below the API version, or below the tenant in the older Azure AD Graph."""

    def declare(handler: Handler) -> Endpoint:
        @wraps(handler)
        def serve(call: Call, version: str, **placeholders: str) -> Response:
            try:
                return handler(call, **placeholders)
            except Malformed as error:
                raise _BAD_REQUEST(reason=error) from None

        return endpoint(r"graph\.(windows\.net|microsoft\.com)", methods, "/{version}" + path)(serve)

    return declare


@_graph("GET", "/{collection}")
def list_principals(call: Call, collection: str) -> Response:
    kind = _type_in(call, collection)
    terms = filter_terms(call, "the directory filter {}", "* eq")
    if any("/" in term.field or term.value is None for term in terms):
        raise call.not_modelled(f"the directory filter {filter_text(call)}")
    wanted = {term.field.lower(): term.text for term in terms}
    if kind == SERVICE_PRINCIPAL and wanted.get("appid"):
        directory.admit_client(call, wanted["appid"])
    of_kind = (principal for principal in directory.principals(call) if kind in (None, principal.type))
    return _listed(call, (principal for principal in of_kind if _meets(_shown(call, principal), wanted)))


@_graph("POST", "/{collection}")
def add_principal(call: Call, collection: str) -> Response:
    """Unlike Graph this takes an `id`, so that a configuration's object ids can be made to exist."""
    kind = _type_in(call, collection)
    if kind is None:
        raise call.not_modelled()
    call.carries_secrets = documents.contains(call.body, "passwordProfile")
    key = _SIGN_IN_NAMES.get(kind, "displayName")
    name = documents.read(call.body, key, str)
    if not name:
        raise Malformed(f"A value is required for property '{key}'.")
    object_id = (documents.read(call.body, "id", str) or _new_id(call, kind, name)).lower()
    if not GUID.fullmatch(object_id):
        raise Malformed(f"Invalid object identifier '{object_id}'.")
    sign_in_name = None if kind == GROUP else name
    for other in directory.principals(call):
        if other.id == object_id or (sign_in_name and (other.sign_in_name or "").lower() == name.lower()):
            raise Malformed(f"Another object with the same value for property id or {key} already exists.")
    principal = Principal(
        object_id, kind, documents.read(call.body, "displayName", str) or name, sign_in_name
    )
    principal.members = [_referred_to(call, url) for url in _bound_members(call.body)]
    directory.save_principal(call, principal)
    return json_response(_shown(call, principal), 201)


@_graph("GET DELETE", "/{collection}/{name}")
def serve_principal(call: Call, collection: str, name: str) -> Response:
    principal = _require(call, _type_in(call, collection), name)
    if call.request.method == "GET":
        return json_response(_shown(call, principal))
    directory.delete_principal(call, principal)
    return Response(204)


@_graph("POST", "/directoryObjects/getByIds")
def get_by_ids(call: Call) -> Response:
    object_ids = documents.read_list(call.body, "ids", str)
    return _listed(call, filter(None, (directory.find_principal(call, one) for one in object_ids)))


@_graph("GET", "/groups/{name}/members")
def list_members(call: Call, name: str) -> Response:
    members = _require(call, GROUP, name).members
    return _listed(call, filter(None, (directory.find_principal(call, one) for one in members)))


@_graph("GET", "/groups/{name}/owners")
def list_owners(call: Call, name: str) -> Response:
    _require(call, GROUP, name)
    return _listed(call, [])


@_graph("POST", "/groups/{name}/members/$ref")
def add_member(call: Call, name: str) -> Response:
    group, url = _require(call, GROUP, name), call.body.get("@odata.id")
    member = _referred_to(call, url)
    if member in group.members:
        raise Malformed("One or more added object references already exist.")
    group.members.append(member)
    directory.save_principal(call, group)
    return Response(204)


def _type_in(call: Call, collection: str) -> str | None:
    if collection.lower() not in _TYPES:
        raise call.not_modelled()
    return _TYPES[collection.lower()]


def _new_id(call: Call, kind: str, name: str) -> str:
    if kind == SERVICE_PRINCIPAL:
        return object_id_of(call.seeds, name)
    namesakes = sum(principal.name == name for principal in directory.principals(call))
    return call.seeds.guid(kind, name, namesakes)


def _require(call: Call, kind: str | None, name: str) -> Principal:
    for principal in directory.principals(call):
        user_name = principal.sign_in_name if principal.type == USER else None
        if kind in (None, principal.type) and name.lower() in (principal.id, (user_name or "").lower()):
            return principal
    raise _NOT_FOUND(name=name)


def _bound_members(body: Document) -> list[object]:
    urls = body.get("members@odata.bind") or []
    return urls if isinstance(urls, list) else [urls]


def _referred_to(call: Call, url: object) -> str:
    return _require(call, None, str(url).rpartition("/")[2]).id


def _meets(shown: Document, wanted: dict[str, str]) -> bool:
    def values(name: str) -> list[str]:
        value = documents.find(shown, name)
        return [str(one).lower() for one in (value if isinstance(value, list) else [value])]

    return all(value.lower() in values(name) for name, value in wanted.items())


def _listed(call: Call, found: Iterable[Principal]) -> Response:
    return json_response({"value": [_shown(call, principal) for principal in found]})


def _shown(call: Call, principal: Principal) -> Document:
    name = principal.sign_in_name
    details: Document = {
        USER: {"userPrincipalName": name, "mail": name, "mailNickname": (name or "").partition("@")[0]},
        GROUP: {"securityEnabled": True, "mailEnabled": False, "groupTypes": []},
        SERVICE_PRINCIPAL: {
            "appId": name,
            "servicePrincipalNames": [name] if name else [],
            "servicePrincipalType": "ManagedIdentity" if principal.resource else "Application",
        },
    }
    if call.request.host == "graph.windows.net":
        identity = {"objectId": principal.id, "objectType": principal.type}
    else:
        odata_type = principal.type[0].lower() + principal.type[1:]
        identity = {"id": principal.id, "@odata.type": f"#microsoft.graph.{odata_type}"}
    enabled = {} if principal.type == GROUP else {"accountEnabled": True}
    return {**identity, "displayName": principal.name, **enabled, **details[principal.type]}
