"""Names and member types. These hooks run before all the service's others, which sort after this module."""

import re
from typing import Any

from fake_azure.catalog.lookup import entry_for
from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.evidence import issue, xplat_recordings
from fake_azure.core.hooks import Phase, Write, on_write
from fake_azure.core.rules import Confidence, Rule
from fake_azure.services.network import common
from fake_azure.services.network.common import STATUS_UNVERIFIED, bad_request

NAME_FORMAT = Rule(
    name="network.name-format",
    says="A name has up to 80 word characters, dots and hyphens, and starts and ends with a word character.",
    error=bad_request(
        "InvalidResourceName",
        "Resource name {name} is invalid. The name can be up to 80 characters long. It must begin with a "
        "word character, and it must end with a word character or with '_'. The name may contain word "
        "characters or '.', '-', '_'.",
    ),
    evidence=(issue("pivotal-cf/terraforming-azure", 76),),
    confidence=Confidence.REPORTED,
    caveat=STATUS_UNVERIFIED,
)
REQUEST_FORMAT = Rule(
    name="network.request-format",
    says="Each property has the type that the API gives it, or a value that converts to that type.",
    error=bad_request("InvalidRequestFormat", "Cannot parse the request."),
    evidence=(xplat_recordings("arm-network-lb-probe-tests-generated"),),
    confidence=Confidence.RECORDED,
    caveat='The detail is in the fake\'s own words. The conversions, such as of "100" to 100, and the use '
    "of this error for an unknown choice are unverified.",
    fixed=True,
)

_NAME = re.compile(r"\w([\w.-]{0,78}\w)?")
_INTEGER = re.compile(r"-?[0-9]{1,10}")
_ALLOCATION_METHODS = ("static", "dynamic")
_IP_VERSIONS = ("ipv4", "ipv6")

# A type, a list of one type, or a tuple of choices.
_Kind = type | list[type] | tuple[str, ...]
_MEMBERS: dict[str, dict[str, _Kind]] = {
    common.NETWORK: {
        "addressSpace": dict,
        "addressSpace.addressPrefixes": [str],
        "dhcpOptions": dict,
        "dhcpOptions.dnsServers": [str],
        "enableDdosProtection": bool,
        "flowTimeoutInMinutes": int,
    },
    common.SUBNET: {
        "addressPrefix": str,
        "addressPrefixes": [str],
        "defaultOutboundAccess": bool,
        "delegations": [dict],
        "serviceEndpoints": [dict],
    },
    common.PEERING: {
        "allowForwardedTraffic": bool,
        "allowGatewayTransit": bool,
        "allowVirtualNetworkAccess": bool,
        "doNotVerifyRemoteGateways": bool,
        "enableOnlyIPv6Peering": bool,
        "peerCompleteVnets": bool,
        "useRemoteGateways": bool,
    },
    common.SECURITY_GROUP: {},
    common.SECURITY_RULE: {
        "access": ("allow", "deny"),
        "description": str,
        "direction": ("inbound", "outbound"),
        "priority": int,
        "protocol": ("*", "ah", "esp", "icmp", "tcp", "udp"),
        "sourceAddressPrefix": str,
        "sourceAddressPrefixes": [str],
        "sourcePortRange": str,
        "sourcePortRanges": [str],
        "destinationAddressPrefix": str,
        "destinationAddressPrefixes": [str],
        "destinationPortRange": str,
        "destinationPortRanges": [str],
    },
    common.APPLICATION_GROUP: {},
    common.ROUTE_TABLE: {"disableBgpRoutePropagation": bool},
    common.ROUTE: {
        "addressPrefix": str,
        "nextHopIpAddress": str,
        "nextHopType": ("internet", "none", "virtualappliance", "virtualnetworkgateway", "vnetlocal"),
    },
    common.PUBLIC_IP: {
        "dnsSettings": dict,
        "dnsSettings.domainNameLabel": str,
        "idleTimeoutInMinutes": int,
        "publicIPAddressVersion": _IP_VERSIONS,
        "publicIPAllocationMethod": _ALLOCATION_METHODS,
    },
    common.INTERFACE: {
        "dnsSettings.dnsServers": [str],
        "enableAcceleratedNetworking": bool,
        "enableIPForwarding": bool,
    },
    common.IP_CONFIGURATION: {
        "primary": bool,
        "privateIPAddress": str,
        "privateIPAddressVersion": _IP_VERSIONS,
        "privateIPAllocationMethod": _ALLOCATION_METHODS,
    },
    common.FRONTEND: {
        "privateIPAddress": str,
        "privateIPAddressVersion": _IP_VERSIONS,
        "privateIPAllocationMethod": _ALLOCATION_METHODS,
    },
    common.BALANCER: {},
    common.NAT_GATEWAY: {"idleTimeoutInMinutes": int},
    common.PUBLIC_PREFIX: {"prefixLength": int, "publicIPAddressVersion": _IP_VERSIONS},
}


@on_write(Phase.NAME, *_MEMBERS)
def check_name(call: Call, write: Write) -> None:
    if not _NAME.fullmatch(write.resource.name):
        call.refuse(NAME_FORMAT, name=write.resource.name)


@on_write(Phase.COERCE, *_MEMBERS)
def convert_members(call: Call, write: Write) -> None:
    """Give each member its type. Clients send an empty string for one that they mean to leave out."""
    resource = write.resource
    for member, kind in _MEMBERS[resource.id.type].items():
        path = f"properties.{member}"
        value = documents.find(resource.body, path)
        if value in (None, ""):
            resource.pop(path)
        else:
            resource.put(path, _converted(value, kind, path))
    documents.fill(resource.body, documents.copy(entry_for(resource.id.type).defaults))


def _converted(value: Any, kind: _Kind, path: str) -> Any:
    match value, kind:
        case list(), _ if isinstance(kind, list):
            return [_converted(item, kind[0], path) for item in value]
        case str(), tuple() as choices if value.lower() in choices:
            return value
        case _ if type(value) is kind:
            return value
        case int() | float(), _ if kind is str:
            return documents.dump(value)
        case str(), _ if kind is int and _INTEGER.fullmatch(value):
            return int(value)
        case str(), _ if kind is bool and value.lower() in ("true", "false"):
            return value.lower() == "true"
    reason = f"Could not convert the value {documents.dump(value)}. Path '{path}'."
    raise REQUEST_FORMAT.refusal(details=[{"code": "InvalidJson", "message": reason}])
