"""Role assignments on the wire. One is stored below its scope, so it goes when the scope does."""

from fake_azure.arm.api_versions import check_api_version
from fake_azure.arm.paging import page
from fake_azure.arm.reading import show
from fake_azure.arm.writing import remove, write
from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.documents import Document
from fake_azure.core.errors import ErrorForm
from fake_azure.core.hooks import on_read, route
from fake_azure.core.ids import TENANT, ResourceId
from fake_azure.core.messages import Response, json_response
from fake_azure.core.resource import Resource
from fake_azure.services.authorization.permissions import permissions_of
from fake_azure.services.authorization.roles import ASSIGNMENT
from fake_azure.services.authorization.scopes import held_inside, held_over, scope_in_path
from fake_azure.services.filters import filter_terms
from fake_azure.services.signin.directory import with_groups

_ASSIGNMENTS = "{scope...}/providers/" + ASSIGNMENT
# The wording is unverified. Clients go by the status.
_NOT_FOUND = ErrorForm(404, "RoleAssignmentNotFound", "The role assignment '{name}' is not found.")


@route("GET", _ASSIGNMENTS)
def list_assignments(call: Call, scope: str) -> Response:
    """Those above, on and inside a scope. `atScope()` leaves out those inside."""
    scope_id = _scope(call, scope)
    terms = filter_terms(
        call, "the filter {} on role assignments", "atScope()", "principalId eq", "assignedTo(value)"
    )
    found = held_over(call, scope_id, ASSIGNMENT)
    if not any(term.test == "atscope" for term in terms):
        found += held_inside(call, scope_id, ASSIGNMENT)
    for term in terms:
        if term.test != "atscope":
            holders = with_groups(call, term.text) if term.test == "assignedto" else {term.text.lower()}
            found = [one for one in found if one.read("properties.principalId", str) in holders]
    return page(call, sorted(found, key=lambda assignment: assignment.id.key))


@route("GET", _ASSIGNMENTS + "/{name}")
def get_assignment(call: Call, scope: str, name: str) -> Response:
    assignment = call.store.get(_scope(call, scope).below(ASSIGNMENT, name))
    if assignment is None:
        raise _NOT_FOUND(name=name)
    return json_response(show(call, assignment))


@route("PUT", _ASSIGNMENTS + "/{name}")
def put_assignment(call: Call, scope: str, name: str) -> Response:
    assignment = write(call, _scope(call, scope).below(ASSIGNMENT, name), call.body)
    if scope.lower() == assignment.id.parent.key:
        assignment.private.setdefault("scope as spelled", scope)
        call.store.put(assignment)
    return json_response(show(call, assignment), 201)


@route("DELETE", _ASSIGNMENTS + "/{name}")
def delete_assignment(call: Call, scope: str, name: str) -> Response:
    assignment = call.store.get(_scope(call, scope).below(ASSIGNMENT, name))
    if assignment is None:
        return Response(204)
    remove(call, assignment)
    return json_response(show(call, assignment))


@route("GET", "{scope...}/providers/Microsoft.Authorization/permissions")
def list_own_permissions(call: Call, scope: str) -> Response:
    object_id = call.caller.object_id if call.caller else ""
    return json_response({"value": list(permissions_of(call, object_id, _scope(call, scope)))})


@on_read(ASSIGNMENT)
def show_scope(call: Call, assignment: Resource, document: Document) -> None:
    """Stored, the scope's id would count as a use of that resource."""
    scope = assignment.id.parent
    spelled = assignment.private.get("scope as spelled", scope.text)
    documents.put(document, "properties.scope", "/" if scope == TENANT else spelled)


def _scope(call: Call, text: str) -> ResourceId:
    check_api_version(call, ASSIGNMENT)
    return scope_in_path(call, text)
