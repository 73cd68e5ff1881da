"""The queue service, of which only the properties are modelled."""

from fake_azure.core.call import Call
from fake_azure.core.hooks import ANY, endpoint
from fake_azure.core.messages import Response
from fake_azure.services.storage.plane.service_properties import get_properties, set_properties
from fake_azure.services.storage.plane.serving import Operations, serve
from fake_azure.services.storage.plane.targets import Operation, hosts

_OPERATIONS: Operations = {
    ("service", "GET", "properties"): Operation(get_properties, "r", account_wide=True),
    ("service", "PUT", "properties"): Operation(set_properties, "w", account_wide=True),
}


@endpoint(hosts("queue"), ANY, "{path...}")
def queue_service(call: Call, path: str) -> Response:
    return serve(call, _OPERATIONS)
