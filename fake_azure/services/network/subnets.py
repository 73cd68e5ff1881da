"""One subnet: its prefixes and service endpoints."""

from fake_azure.catalog.regions import find_region
from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.documents import Document
from fake_azure.core.hooks import Phase, Write, on_read, on_write
from fake_azure.core.resource import Resource
from fake_azure.core.rules import Confidence, Rule
from fake_azure.services.network import common
from fake_azure.services.network.addresses import check_prefix, prefixes_of, written_prefixes
from fake_azure.services.network.common import SUBNET, bad_request, region_of

SUBNET_SIZE = Rule(
    name="network.subnet-size",
    says="An IPv4 subnet is from /2 to /29, and an IPv6 subnet is exactly /64.",
    error=bad_request(
        "NetcfgInvalidSubnet", "Subnet '{subnet}' is not valid in virtual network '{network}'."
    ),
    confidence=Confidence.DOCUMENTED,
    caveat="The sizes come from public copies of the virtual network FAQ, for which no link was kept. The "
    "error is the one recorded for other invalid subnets, and is unverified here.",
)

ENDPOINT_SERVICE_NAMED = Rule(
    name="network.endpoint-service-named",
    says="A service endpoint names its service in full, as in Microsoft.Storage.",
    error=bad_request(
        "SubnetHasServiceEndpointWithInvalidServiceName",
        "Subnet {id} has a service endpoint with the invalid service name {service}.",
    ),
    confidence=Confidence.UNVERIFIED,
    caveat="The code is recalled and the message is the fake's own. Any name that starts with 'Microsoft.' "
    "passes, where Azure takes only those that it knows.",
)

_PREFIX_LENGTHS = {4: range(2, 30), 6: range(64, 65)}
# Recordings show Enabled at 2019-11-01 and Disabled at this version. The true boundary is unknown.
_ENDPOINT_POLICIES_DISABLED_SINCE = "2020-11-01"


@on_write(Phase.VALIDATE, SUBNET)
def check_prefixes(call: Call, write: Write) -> None:
    subnet = write.resource
    has_list = bool(subnet.read_list("properties.addressPrefixes", str))
    subnet.pop("properties.addressPrefix" if has_list else "properties.addressPrefixes")
    written = written_prefixes(subnet)
    if not written and not subnet.read_list("properties.ipamPoolPrefixAllocations", dict):
        call.refuse("network.prefix-required", id=subnet.id)
    for text in written:
        check_prefix(call, text, subnet.id)
    if any(prefix.prefixlen not in _PREFIX_LENGTHS[prefix.version] for prefix in prefixes_of(subnet)):
        call.refuse(SUBNET_SIZE, subnet=subnet.name, network=subnet.id.parent.name)


@on_write(Phase.DERIVE, SUBNET)
def complete_subnet(call: Call, write: Write) -> None:
    subnet = write.resource
    policies = "Disabled" if call.api_version >= _ENDPOINT_POLICIES_DISABLED_SINCE else "Enabled"
    documents.fill(subnet.body, {"properties": {"privateEndpointNetworkPolicies": policies}})
    for endpoint in subnet.read_list("properties.serviceEndpoints", dict):
        service = documents.read(endpoint, "service", str) or ""
        if not service.lower().startswith("microsoft."):
            call.refuse(ENDPOINT_SERVICE_NAMED, id=subnet.id, service=service)
        if not documents.read_list(endpoint, "locations", str):
            documents.put(endpoint, "locations", _endpoint_locations(service, region_of(call, subnet)))
        documents.put(endpoint, "provisioningState", "Succeeded")


@on_read(SUBNET)
def show_occupants(call: Call, subnet: Resource, document: Document) -> None:
    for user in common.configurations_using(call, subnet.id):
        is_gateway = user.id.is_a(common.APPLICATION_GATEWAY_CONFIGURATION)
        member = "applicationGatewayIPConfigurations" if is_gateway else "ipConfigurations"
        document["properties"].setdefault(member, []).append({"id": user.id.text})


def _endpoint_locations(service: str, location: str) -> list[str]:
    """Storage's region and pair are on record. The other two answers are recalled."""
    region = find_region(location)
    match service.lower():
        case "microsoft.storage" if region and region.pair:
            return [location, region.pair]
        case "microsoft.storage" | "microsoft.sql":
            return [location]
    return ["*"]
