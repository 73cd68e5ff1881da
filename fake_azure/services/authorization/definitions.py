"""Role definitions on the wire, and when and by whom a role or an assignment was written."""

from datetime import datetime, timedelta

from fake_azure.arm import writing
from fake_azure.arm.api_versions import check_api_version
from fake_azure.arm.paging import page
from fake_azure.arm.reading import show
from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.documents import Document, Malformed
from fake_azure.core.errors import ErrorForm
from fake_azure.core.hooks import Phase, Write, on_write, route
from fake_azure.core.ids import GUID, TENANT, ResourceId
from fake_azure.core.messages import Response, json_response
from fake_azure.core.resource import Resource
from fake_azure.core.times import iso_time
from fake_azure.services.authorization import roles
from fake_azure.services.authorization.roles import ASSIGNMENT, DEFINITION, PERMISSION_LISTS
from fake_azure.services.authorization.scopes import parse_scope, scope_in_path, scopes_over
from fake_azure.services.filters import filter_terms

_NAME = "properties.roleName"
_SCOPES = "properties.assignableScopes"
_DEFINITIONS = "{scope...}/providers/" + DEFINITION
_NOT_FOUND = ErrorForm(
    404, "RoleDefinitionDoesNotExist", "The specified role definition with ID '{guid}' does not exist."
)


def _assignable_scopes(role: Resource) -> list[ResourceId]:
    return [scope for text in role.read_list(_SCOPES, str) if (scope := parse_scope(text))]


@route("GET", _DEFINITIONS)
def list_roles(call: Call, scope: str) -> Response:
    scope_id = _scope(call, scope)
    terms = filter_terms(
        call, "the filter {} on role definitions", "roleName eq", "type eq", "atScopeAndBelow()"
    )
    wanted = {(term.field or term.test).lower(): term.text.lower() for term in terms}
    over, looks_below = scopes_over(call, scope_id), "atscopeandbelow" in wanted or "rolename" in wanted

    def is_listed(role: Resource) -> bool:
        for name in wanted.keys() & {"rolename", "type"}:
            if (role.read(f"properties.{name}", str) or "").lower() != wanted[name]:
                return False
        return any(
            one in over or (looks_below and scope_id in scopes_over(call, one))
            for one in _assignable_scopes(role)
        )

    found = sorted(filter(is_listed, roles.all_roles(call)), key=lambda role: role.id.key)
    is_answered = "rolename" in wanted and found
    call.is_sample = not is_answered and wanted.get("type") != "customrole"
    return page(call, found, lambda call, role: _shown(call, role, scope_id))


@route("GET", _DEFINITIONS + "/{guid}")
def get_role(call: Call, scope: str, guid: str) -> Response:
    scope_id, role = _scope(call, scope), roles.find_role(call, guid)
    if role is None:
        call.is_sample = roles.may_be_built_in(call, guid)
        # At any other scope, a client may be checking that the id is free for a custom role.
        if call.is_sample and scope_id == TENANT:
            raise call.not_modelled(f"the built-in role {guid}")
        raise _NOT_FOUND(guid=guid)
    return json_response(_shown(call, role, scope_id))


@route("PUT", _DEFINITIONS + "/{guid}")
def put_role(call: Call, scope: str, guid: str) -> Response:
    """Answers 201 to an update too, which is all that older clients accept."""
    scope_id = _scope(call, scope)
    return json_response(_shown(call, writing.write(call, _custom(call, guid), call.body), scope_id), 201)


@route("DELETE", _DEFINITIONS + "/{guid}")
def delete_role(call: Call, scope: str, guid: str) -> Response:
    scope_id, role = _scope(call, scope), call.store.get(_custom(call, guid))
    if role is None:
        return Response(204)
    writing.remove(call, role)
    roles.remember_custom(call, role)
    return json_response(_shown(call, role, scope_id))


@on_write(Phase.DEFAULT, DEFINITION)
def complete_role(call: Call, write: Write) -> None:
    role = write.resource
    if not role.read(_NAME, str):
        raise Malformed(f"Expected a name. Path '{_NAME}'.")
    permissions = [
        {name: documents.read_list(sent, name, str) for name in PERMISSION_LISTS}
        for sent in role.read_list("properties.permissions", dict)
    ]
    role.put("properties.permissions", permissions)
    role.put("properties.type", "CustomRole")
    roles.remember_custom(call, role)


def _custom(call: Call, guid: str) -> ResourceId:
    if roles.is_built_in(guid):
        raise call.not_modelled("a change to a built-in role")
    if not GUID.fullmatch(guid):
        raise Malformed(f"The role definition ID '{guid}' is not a GUID.")
    return roles.role_id(guid)


def _scope(call: Call, text: str) -> ResourceId:
    check_api_version(call, DEFINITION)
    return scope_in_path(call, text)


def _shown(call: Call, role: Resource, scope: ResourceId) -> Document:
    return show(call, role) | {"id": roles.role_id_at(scope, role.name)}


@on_write(Phase.DERIVE, ASSIGNMENT, DEFINITION)
def stamp(call: Call, write: Write) -> None:
    """After an update, azurerm waits until `updatedOn` has moved past `createdOn`."""
    resource, writer = write.resource, call.caller.object_id if call.caller else None
    if last := write.previous and write.previous.read("properties.updatedOn", str):
        moment = iso_time(datetime.fromisoformat(last) + timedelta(minutes=1))
    else:
        moment = call.seeds.timestamp(resource.id.parent, resource.id.type)
        resource.put("properties.createdOn", moment)
        resource.put("properties.createdBy", writer)
    resource.put("properties.updatedOn", moment)
    resource.put("properties.updatedBy", writer)
