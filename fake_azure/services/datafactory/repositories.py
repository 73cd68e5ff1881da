"""The Git repository of a factory, which is set through the factory's region."""

from fake_azure.arm.reading import require, show
from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.documents import Malformed
from fake_azure.core.hooks import route
from fake_azure.core.ids import ResourceId
from fake_azure.core.messages import Response, json_response

_FACTORY = "Microsoft.DataFactory/factories"


@route(
    "POST",
    "/subscriptions/{subscription}/providers/Microsoft.DataFactory/locations/{region}/configureFactoryRepo",
)
def configure_repository(call: Call, **_: str) -> Response:
    factory_id = ResourceId.parse(documents.read(call.body, "factoryResourceId", str) or "")
    if factory_id is None or not factory_id.is_a(_FACTORY):
        raise Malformed("Expected the id of a factory. Path 'factoryResourceId'.")
    factory = require(call, factory_id)
    factory.pop("properties.repoConfiguration")
    if repository := documents.read(call.body, "repoConfiguration", dict):
        factory.put("properties.repoConfiguration", repository)
    call.store.put(factory)
    return json_response(show(call, factory))
