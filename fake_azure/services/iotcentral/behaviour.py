"""An application's organizations, served on its own host. The errors' wording is the fake's own."""

from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.documents import Document, Malformed
from fake_azure.core.errors import ErrorForm
from fake_azure.core.hooks import endpoint
from fake_azure.core.identity import read_token
from fake_azure.core.ids import TENANT
from fake_azure.core.messages import Response, json_response
from fake_azure.core.resource import Resource

_APPLICATION = "Microsoft.IoTCentral/iotApps"
_HOSTS = r"[^.]+\.azureiotcentral\.com"
_AUDIENCE = "https://apps.azureiotcentral.com"
_KEPT = "organizations"
_UNAUTHORIZED = ErrorForm(401, "Unauthorized", "The request has no valid token for IoT Central.")
_NOT_FOUND = ErrorForm(404, "NotFound", "The {kind} '{name}' was not found.")
_INVALID = ErrorForm(422, "InvalidBody", "{reason}")


@endpoint(_HOSTS, "GET", "/api/organizations")
def list_organizations(call: Call) -> Response:
    return json_response({"value": list(_application(call).private.get(_KEPT, {}).values())})


@endpoint(_HOSTS, "GET PUT PATCH DELETE", "/api/organizations/{name}")
def serve_organization(call: Call, name: str) -> Response:
    application, method = _application(call), call.request.method
    kept = application.private.setdefault(_KEPT, {})
    if method != "PUT" and name not in kept:
        raise _NOT_FOUND(kind="organization", name=name)
    if method == "GET":
        return json_response(kept[name])
    if method == "DELETE":
        del kept[name]
    else:
        kept[name] = (kept[name] if method == "PATCH" else {"id": name}) | _sent_members(call, kept)
    call.store.put(application)
    return Response(204) if method == "DELETE" else json_response(kept[name])


def _sent_members(call: Call, organizations: Document) -> Document:
    try:
        sent = {member: documents.read(call.body, member, str) for member in ("displayName", "parent")}
    except Malformed as error:
        raise _INVALID(reason=error) from None
    if sent["parent"] and sent["parent"] not in organizations:
        raise _INVALID(reason=f"The parent organization '{sent['parent']}' was not found.")
    return {member: value for member, value in sent.items() if value}


def _application(call: Call) -> Resource:
    caller = read_token(call.seeds, call.request.headers.get("Authorization", "").partition(" ")[2])
    if caller is None or caller.audience.rstrip("/") != _AUDIENCE:
        raise _UNAUTHORIZED()
    subdomain = call.request.host.partition(".")[0]
    for application in call.store.scan(TENANT, _APPLICATION):
        if (application.read("properties.subdomain", str) or "").lower() == subdomain:
            return application
    raise _NOT_FOUND(kind="application", name=subdomain)
