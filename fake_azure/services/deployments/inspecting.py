"""The requests about a deployment that has been started. The generic life cycle serves DELETE and HEAD."""

from fake_azure.arm import operations
from fake_azure.arm.operations import POLL_AT_ONCE
from fake_azure.arm.paging import page
from fake_azure.arm.reading import CHILD_NOT_FOUND, show
from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.errors import GatewayError
from fake_azure.core.hooks import route
from fake_azure.core.messages import Response, json_response
from fake_azure.core.resource import Resource
from fake_azure.services.deployments import history, rules
from fake_azure.services.deployments.starting import DEPLOYMENTS, ONE, scope_of
from fake_azure.services.filters import filter_terms
from fake_azure.templates.constraints import type_spelling
from fake_azure.templates.instances import DEPLOYMENT
from fake_azure.templates.model import objects_in

_NOT_FOUND = GatewayError(404, "DeploymentNotFound", "Deployment '{name}' could not be found.")
# At a group, clients leave the provider out of the path to a deployment's operations.
_SHORT = "/subscriptions/{subscription}/resourceGroups/{group}/deployments/{name}/operations"


@route("GET", ONE)
def get_deployment(call: Call, scope: str, name: str) -> Response:
    return json_response(show(call, _record(call, scope, name)))


@route("GET", DEPLOYMENTS)
def list_deployments(call: Call, scope: str) -> Response:
    records = call.store.children(scope_of(call, scope), DEPLOYMENT)
    for term in filter_terms(call, "the $filter {!r} on deployments", "provisioningState eq"):
        records = [record for record in records if _state(record).lower() == term.text.lower()]
    return page(call, records)


@route("GET", ONE + "/operationStatuses/{sequence}")
def get_status(call: Call, scope: str, name: str, sequence: str) -> Response:
    record = _record(call, scope, name)
    error = record.private["shown"].get("error")
    return json_response(
        {"status": _state(record), **({"error": error} if error else {})}, headers=POLL_AT_ONCE
    )


@route("GET", ONE + "/operations")
def list_operations(call: Call, scope: str, name: str) -> Response:
    return json_response({"value": _record(call, scope, name).private["operations"]})


@route("GET", ONE + "/operations/{operation_id}")
def get_operation(call: Call, scope: str, name: str, operation_id: str) -> Response:
    for operation in _record(call, scope, name).private["operations"]:
        if operation["operationId"] == operation_id.upper():
            return json_response(operation)
    raise CHILD_NOT_FOUND(id=call.request.path)


@route("GET", _SHORT)
def list_group_operations(call: Call, subscription: str, group: str, name: str) -> Response:
    return list_operations.handle(call, f"/subscriptions/{subscription}/resourceGroups/{group}", name)


@route("GET", _SHORT + "/{operation_id}")
def get_group_operation(call: Call, subscription: str, group: str, name: str, operation_id: str) -> Response:
    return get_operation.handle(
        call, f"/subscriptions/{subscription}/resourceGroups/{group}", name, operation_id
    )


@route("POST", ONE + "/cancel")
def cancel(call: Call, scope: str, name: str) -> Response:
    record = _record(call, scope, name)
    if _state(record) != history.RUNNING:
        raise rules.CANCEL_WHILE_RUNNING.refusal(name=record.name, state=_state(record))
    operations.set_state(call, record.id, "Canceled")
    operations.end_those_on(call, record.id)
    return Response(204)


@route("POST", ONE + "/exportTemplate")
def export_template(call: Call, scope: str, name: str) -> Response:
    record = _record(call, scope, name)
    template = record.private["template"]
    call.carries_secrets = True  # A default, or a value that an outer template put in, may be one.
    declared = [*objects_in(template, "parameters").values(), *objects_in(template, "outputs").values()]
    respelt = {
        index: spelling
        for index, schema in enumerate(declared)
        if (written := documents.read(schema, "type", str))
        and (spelling := type_spelling(written)) != written
    }
    if respelt and call.enforces(rules.EXPORT_RESPELLS):
        for index, spelling in respelt.items():
            documents.put(declared[index], "type", spelling)
        call.note(
            rules.EXPORT_RESPELLS, record.id, f"capitalised the type names in the template of {record.name}"
        )
    return json_response({"template": template})


@route("POST", ONE + "/listOutputsWithSecureValues")
def list_outputs(call: Call, scope: str, name: str) -> Response:
    """How a template that Bicep wrote reads the secure outputs of a module."""
    return json_response(_record(call, scope, name).private.get("outputs", {}))


def _record(call: Call, scope: str, name: str) -> Resource:
    record = call.store.get(scope_of(call, scope).below(DEPLOYMENT, name))
    if record is None:
        raise _NOT_FOUND(name=name)
    return record


def _state(record: Resource) -> str:
    return record.read(history.STATE, str) or ""
