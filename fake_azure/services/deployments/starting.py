"""The requests that carry a template: PUT, validate and what-if."""

from dataclasses import asdict
from datetime import datetime, timedelta

from fake_azure.arm import operations, writing
from fake_azure.arm.api_versions import check_api_version
from fake_azure.arm.etags import revision_of
from fake_azure.arm.operations import POLL_AT_ONCE
from fake_azure.arm.reading import CHILD_NOT_FOUND, canonical, show
from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.documents import Document, Malformed
from fake_azure.core.hooks import route
from fake_azure.core.ids import ResourceId
from fake_azure.core.messages import Response, json_response
from fake_azure.core.resource import Resource
from fake_azure.services.deployments import history, rules, what_if
from fake_azure.services.deployments.running import RUN
from fake_azure.services.deployments.submission import Submission, judging
from fake_azure.services.deployments.validation import Preview, validate
from fake_azure.templates import lenient_json
from fake_azure.templates.instances import DEPLOYMENT

DEPLOYMENTS = "{scope...}/providers/" + DEPLOYMENT
ONE = DEPLOYMENTS + "/{name}"
_WHAT_IF_RESULTS = "what-if results"
_WHAT_IF_RESULTS_KEPT = 50


def scope_of(call: Call, scope: str) -> ResourceId:
    check_api_version(call, DEPLOYMENT)
    scope_id = ResourceId.parse(scope)
    if scope_id is None or not scope_id.is_scope:
        raise call.not_modelled("a deployment to anything but a resource group or a subscription")
    return canonical(call, scope_id)


@route("PUT", ONE)
def start(call: Call, scope: str, name: str) -> Response:
    submission, preview, shown = _examine(call, scope, name)
    previous = call.store.get(submission.id)
    if previous:
        _check_replaceable(call, previous)
        operations.end_those_on(call, submission.id)
    record = writing.write(call, submission.id, submission.envelope)
    record.put(history.STATE, history.RUNNING)
    started = submission.started.isoformat()
    record.private = {"shown": shown, "template": submission.template, "started": started, "operations": []}
    call.store.put(record)
    assert call.caller is not None
    data = {
        "request": call.request.body.decode("latin-1"),
        "caller": asdict(call.caller),
        "secrets": preview.secrets,
    }
    operation = operations.begin(call, RUN, record.id, data)
    sequence = f"0858{call.seeds.number(0, 10**16 - 1, operation.id):016}"
    status_url = operations.poll_url(call, f"{record.id}/operationStatuses/{sequence}")
    return json_response(
        show(call, record), 200 if previous else 201, {"Azure-AsyncOperation": status_url, **POLL_AT_ONCE}
    )


@route("POST", ONE + "/validate")
def validate_only(call: Call, scope: str, name: str) -> Response:
    submission, preview, shown = _examine(call, scope, name)
    shown["provisioningState"] = "Succeeded"
    shown["validatedResources"] = [{"id": instance.id.text} for instance, _ in preview.resources]
    identity = {"id": submission.id.text, "name": name, "type": DEPLOYMENT}
    return json_response({**identity, "properties": shown | _diagnostics(preview)})


@route("POST", ONE + "/whatIf")
def start_what_if(call: Call, scope: str, name: str) -> Response:
    submission, preview, _ = _examine(call, scope, name)
    properties = {
        "correlationId": submission.correlation,
        "changes": what_if.changes(call, submission, preview),
    }
    results = call.store.table(_WHAT_IF_RESULTS)
    key = call.seeds.hex(32, submission.id, documents.dump(properties))
    results.put(key, {"status": "Succeeded", "properties": properties | _diagnostics(preview)})
    if len(results) > _WHAT_IF_RESULTS_KEPT:
        results.delete(next(iter(results)))
    location = operations.poll_url(call, f"{submission.id.subscription}/operationresults/whatif-{key}")
    return Response(202, {"Location": location, **POLL_AT_ONCE})


@route("GET", "/subscriptions/{subscription}/operationresults/whatif-{key}")
def what_if_result(call: Call, subscription: str, key: str) -> Response:
    if (result := call.store.table(_WHAT_IF_RESULTS).get(key)) is None:
        raise CHILD_NOT_FOUND(id=call.request.path)
    return json_response(result)


def _examine(call: Call, scope: str, name: str) -> tuple[Submission, Preview, Document]:
    deployment = canonical(call, scope_of(call, scope).below(DEPLOYMENT, name))
    body = lenient_json.parse(call.request.body)
    if not isinstance(body, dict):
        raise Malformed("Expected an object. Path ''.")
    correlation = call.seeds.guid(deployment, "correlation", revision_of(call, deployment))
    submission, preview = Submission(deployment, body, correlation, call.now), Preview(secrets=[])
    with judging(call, call.request.body, preview.secrets):
        plan = validate(call, submission, preview)
        return submission, preview, history.summary(call, submission, plan, preview)


def _diagnostics(preview: Preview) -> Document:
    return {"diagnostics": preview.diagnostics} if preview.diagnostics else {}


def _check_replaceable(call: Call, previous: Resource) -> None:
    if previous.read(history.STATE, str) == history.RUNNING:
        started = datetime.fromisoformat(previous.private["started"])
        times = {"started": _us_time(started), "expires": _us_time(started + timedelta(days=7))}
        call.refuse(rules.ONE_AT_A_TIME, name=previous.name, **times)


def _us_time(moment: datetime) -> str:
    half = "AM" if moment.hour < 12 else "PM"
    return f"{moment.month}/{moment.day}/{moment.year} {moment.hour % 12 or 12}:{moment:%M:%S} {half}"
