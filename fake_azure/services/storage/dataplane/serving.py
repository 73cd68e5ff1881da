"""The way of every data request: find the account and the operation, authorise, and answer."""

from collections.abc import Callable, Mapping
from urllib.parse import urlencode

from fake_azure.core.call import Call
from fake_azure.core.documents import Malformed
from fake_azure.core.errors import ErrorForm, Refusal
from fake_azure.core.messages import MAX_STORAGE_BODY, Response, json_response
from fake_azure.core.times import iso_time
from fake_azure.services.storage.dataplane.access import authorise
from fake_azure.services.storage.dataplane.targets import Level, Operation, Target, target_of
from fake_azure.services.storage.dataplane.xml import element, xml_response

Operations = Mapping[tuple[Level, str, str], Operation]
"""By level, methods separated by spaces, and the values of the query parameters that select the operation."""

_OLDEST_VERSION = "2009-09-19"
_INVALID_INPUT = ErrorForm(400, "InvalidInput", "One of the request inputs is not valid. {reason}")


def serve(
    call: Call,
    operations: Operations,
    aim: Callable[[Call], Target] = target_of,
    selectors: tuple[str, ...] = ("comp",),
) -> Response:
    request_id = call.seeds.guid("storage request", call.request.url, call.now)
    try:
        response = _carry_out(call, operations, aim, selectors)
    except Refusal as refusal:
        refusal.response = _finished(call, _error_response(call, refusal, request_id), request_id)
        raise
    return _finished(call, response, request_id)


def _carry_out(
    call: Call, operations: Operations, aim: Callable[[Call], Target], selectors: tuple[str, ...]
) -> Response:
    try:
        target = aim(call)
        operation = _operation(call, target, operations, selectors)
        authorise(call, target, operation)
        if len(call.request.body) > MAX_STORAGE_BODY:
            raise call.rule("storage.body-size").refusal(details={"MaxLimit": MAX_STORAGE_BODY})
        return operation.handle(call, target)
    except Malformed as error:  # From the resources that lie behind containers, shares, queues and tables.
        raise _INVALID_INPUT(reason=error) from None


def _finished(call: Call, response: Response, request_id: str) -> Response:
    sent, headers = call.request.headers, response.headers
    headers["x-ms-request-id"] = request_id
    headers["x-ms-version"] = sent.get("x-ms-version", _OLDEST_VERSION)
    if client_request_id := sent.get("x-ms-client-request-id"):
        headers["x-ms-client-request-id"] = client_request_id
    if call.request.method == "HEAD" or response.status == 304:
        response.body = b""
    return response


def _operation(call: Call, target: Target, operations: Operations, selectors: tuple[str, ...]) -> Operation:
    request = call.request
    sent = {name: value.lower() for name in selectors if (value := request.query.get(name))}
    wanted = " ".join(sent.values())
    for (level, methods, comp), operation in operations.items():
        if level == target.level and comp == wanted and request.method in methods.split():
            return operation
    call.carries_secrets = True
    raise call.not_modelled(
        f"{request.method} {request.host}{request.path}" + (wanted and f"?{urlencode(sent)}")
    )


def _error_response(call: Call, refusal: Refusal, request_id: str) -> Response:
    message = f"{refusal.message}\nRequestId:{request_id}\nTime:{iso_time(call.now)}"
    status, headers = refusal.response.status, {"x-ms-error-code": refusal.code}
    service = call.request.host.split(".")[1]
    if service == "dfs":
        response = json_response({"error": {"code": refusal.code, "message": message}}, status, headers)
    elif service == "table" and "comp" not in call.request.query:
        error = {"code": refusal.code, "message": {"lang": "en-US", "value": message}}
        response = json_response({"odata.error": error}, status, headers)
    else:
        members = {"Code": refusal.code, "Message": message, **refusal.error.get("details", {})}
        response = xml_response(element("Error", members), status, headers)
    if response.status == 401:
        response.headers["WWW-Authenticate"] = (
            f"Bearer authorization_uri=https://login.microsoftonline.com/{call.settings.identity.tenant_id}"
            "/oauth2/authorize resource_id=https://storage.azure.com"
        )
    return response
