"""An app's integration with a virtual network, which is `virtualNetworkSubnetId` by another URL."""

from fake_azure.arm.writing import amend
from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.hooks import action
from fake_azure.core.messages import Response
from fake_azure.core.resource import Resource
from fake_azure.services.web.common import SITE_OR_SLOT
from fake_azure.services.web.sections import answer

_PATH = "networkConfig/virtualNetwork"
_SUBNET = "properties.virtualNetworkSubnetId"


@action(SITE_OR_SLOT, "GET PUT PATCH", _PATH)
def integration(call: Call, app: Resource) -> Response:
    if call.request.method != "GET":
        subnet = documents.read(call.body, "properties.subnetResourceId", str)
        app = amend(call, app, {"properties": {"virtualNetworkSubnetId": subnet}})
    properties = {"subnetResourceId": app.read(_SUBNET, str), "swiftSupported": True}
    return answer(app, "config/virtualNetwork", properties)


@action(SITE_OR_SLOT, "DELETE", _PATH)
def disconnect(call: Call, app: Resource) -> Response:
    app.pop(_SUBNET)
    call.store.put(app)
    return Response(200)
