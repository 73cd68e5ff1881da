"""The Git repository of a factory, which is set through the factory's region."""

from fake_azure.arm.reading import show
from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.hooks import route
from fake_azure.core.messages import Response, json_response
from fake_azure.services.members import require_linked

_FACTORY = "Microsoft.DataFactory/factories"


@route(
    "POST",
    "/subscriptions/{subscription}/providers/Microsoft.DataFactory/locations/{region}/configureFactoryRepo",
)
def configure_repository(call: Call, **_: str) -> Response:
    factory = require_linked(call, call.body, "factoryResourceId", _FACTORY)
    factory.pop("properties.repoConfiguration")
    if repository := documents.read(call.body, "repoConfiguration", dict):
        factory.put("properties.repoConfiguration", repository)
    call.store.put(factory)
    return json_response(show(call, factory))
