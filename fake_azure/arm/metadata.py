"""The document from which clients learn the cloud's endpoints and regions. It needs no token."""

from fake_azure.arm.gateway import HOST
from fake_azure.catalog.regions import regions
from fake_azure.catalog.shipped import read_data
from fake_azure.core.call import Call
from fake_azure.core.hooks import endpoint
from fake_azure.core.messages import Response, json_response


@endpoint(HOST, "GET", "/metadata/endpoints")
def endpoints(call: Call) -> Response:
    if call.api_version < "2019-05-01":
        return json_response({"cloudEndpoint": {"public": {"endpoint": HOST, "locations": list(regions())}}})
    environment = read_data("environment")
    return json_response(environment if call.api_version >= "2022-09-01" else [environment])
