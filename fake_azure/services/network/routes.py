"""Route tables and their routes."""

from fake_azure.core.call import Call
from fake_azure.core.evidence import issue
from fake_azure.core.hooks import Phase, Write, on_write
from fake_azure.core.rules import Confidence, Rule
from fake_azure.services.members import choice
from fake_azure.services.network.addresses import PREFIX_REQUIRED, check_prefix, is_service_tag
from fake_azure.services.network.common import ROUTE, ROUTE_TABLE, bad_request
from fake_azure.services.network.siblings import first_clash, siblings_to_check

PUT_REPLACES_ROUTES = Rule(
    name="network.put-replaces-routes",
    says="A PUT of a route table deletes every route that it does not list.",
    evidence=(issue("ansible-collections/azure", 1142), issue("Azure/azure-quickstart-templates", 2786)),
    confidence=Confidence.REPORTED,
    caveat="Reported up to January 2024, and taken to hold at later api-versions.",
)
APPLIANCE_HAS_ADDRESS = Rule(
    name="network.appliance-route-has-next-hop",
    says="A route to a virtual appliance gives the appliance's address.",
    error=bad_request(
        "MissingNextHopIpAddress",
        "NextHopIpAddress cannot be Null or Empty in route when NextHopType is VirtualAppliance.",
    ),
    evidence=(issue("Azure/terraform-azurerm-hubnetworking", 48),),
    confidence=Confidence.REPORTED,
    caveat="The message comes from the report's title. The status and the code are unverified.",
)
ROUTE_PREFIX_UNIQUE = Rule(
    name="network.route-prefix-unique",
    says="No two routes in a table have the same address prefix.",
    error=bad_request(
        "RouteConflict",
        "Route {earlier} conflicts with route {later}. Two or more routes cannot have the same "
        "AddressPrefix.",
    ),
    confidence=Confidence.UNVERIFIED,
)

_PREFIX = "properties.addressPrefix"


@on_write(Phase.VALIDATE, ROUTE)
def check_route(call: Call, write: Write) -> None:
    route, prefix = write.resource, write.resource.read(_PREFIX, str)
    if not prefix:
        call.refuse(PREFIX_REQUIRED, id=route.id)
    elif not is_service_tag(prefix):
        check_prefix(call, prefix, route.id)
    is_to_appliance = choice(route, "properties.nextHopType") == "virtualappliance"
    if is_to_appliance and not route.read("properties.nextHopIpAddress", str):
        call.refuse(APPLIANCE_HAS_ADDRESS)


@on_write(Phase.CROSS_CHECK, ROUTE_TABLE, ROUTE)
def check_prefixes_differ(call: Call, write: Write) -> None:
    if clash := first_clash(siblings_to_check(call, write, ROUTE), lambda route: choice(route, _PREFIX)):
        call.refuse(ROUTE_PREFIX_UNIQUE, earlier=clash[0], later=clash[1])
