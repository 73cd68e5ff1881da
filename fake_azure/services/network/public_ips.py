"""Public IPs: their addresses and DNS names."""

import re
import string
from ipaddress import IPv4Network, IPv6Network, ip_network

from fake_azure.arm.envelope import location_of
from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.documents import Document
from fake_azure.core.evidence import issue, xplat_recordings
from fake_azure.core.hooks import Phase, Write, on_delete, on_read, on_write, when_provisioned
from fake_azure.core.public_addresses import PUBLIC_V4, PUBLIC_V6
from fake_azure.core.resource import Resource
from fake_azure.core.rules import Confidence, Rule
from fake_azure.services.members import choice
from fake_azure.services.network.common import (
    NAT_GATEWAY,
    PUBLIC_IP,
    PUBLIC_PREFIX,
    bad_request,
    configurations_using,
)
from fake_azure.services.network.references import referenced

_LABEL = "^[a-z][a-z0-9-]{1,61}[a-z0-9]$"

STANDARD_IS_STATIC = Rule(
    name="network.standard-ip-is-static",
    says="A Standard public IP is allocated statically.",
    error=bad_request(
        "StandardSkuPublicIPAddressesMustBeStatic",
        "Standard sku publicIp {id} must have AllocationMethod set to Static.",
    ),
    evidence=(issue("MicrosoftDocs/azure-docs", 42889),),
    confidence=Confidence.REPORTED,
)
IDLE_TIMEOUT_RANGE = Rule(
    name="network.idle-timeout-range",
    says="A public IP's idle timeout is from 4 to 30 minutes.",
    error=bad_request(
        "PublicIPIdleTimeoutIsOutOfRange",
        "Public IP address {name} has invalid Idle Timeout. The value must be between 4 and 30.",
    ),
    evidence=(xplat_recordings("arm-network-public-ip-tests-generated"),),
    confidence=Confidence.RECORDED,
)
DNS_LABEL_FORMAT = Rule(
    name="network.dns-label-format",
    says="A DNS label has 3 to 63 small letters, digits and hyphens, starts with a letter and does not end "
    "with a hyphen.",
    error=bad_request(
        "InvalidDomainNameLabel",
        "The domain name label {label} is invalid. It must conform to the following regular expression: "
        "{pattern}.",
    ),
    evidence=(xplat_recordings("arm-network-public-ip-tests-generated"),),
    confidence=Confidence.RECORDED,
)
DNS_LABEL_UNIQUE = Rule(
    name="network.dns-label-unique",
    says="No two public IPs in a region have the same DNS label.",
    error=bad_request("DnsRecordInUse", "DNS record {fqdn} is already used by another public IP."),
    confidence=Confidence.UNVERIFIED,
)

_RANGES: dict[str, IPv4Network | IPv6Network] = {"ipv4": PUBLIC_V4, "ipv6": PUBLIC_V6}
_CLAIMS = "public addresses and names"
_ADDRESS = "properties.ipAddress"
_PREFIX = "properties.ipPrefix"
_FQDN = "properties.dnsSettings.fqdn"
_VERSION = "properties.publicIPAddressVersion"


@on_write(Phase.VALIDATE, PUBLIC_IP)
def check_public_ip(call: Call, write: Write) -> None:
    public_ip = write.resource
    if choice(public_ip, "sku.name").startswith("standard") and not _is_static(public_ip):
        call.refuse(STANDARD_IS_STATIC, id=public_ip.id)
    if public_ip.read("properties.idleTimeoutInMinutes", int) not in range(4, 31):
        call.refuse(IDLE_TIMEOUT_RANGE, name=public_ip.name)


@on_write(Phase.DERIVE, PUBLIC_IP)
def settle_dns_name(call: Call, write: Write) -> None:
    public_ip = write.resource
    public_ip.pop(_FQDN)
    if label := public_ip.read("properties.dnsSettings.domainNameLabel", str):
        if not re.fullmatch(_LABEL, label):
            call.refuse(DNS_LABEL_FORMAT, label=label, pattern=_LABEL)
        if choice(public_ip, "properties.dnsSettings.domainNameLabelScope"):
            label += "." + call.seeds.text(16, public_ip.id, "scope", alphabet=string.ascii_lowercase)
        public_ip.put(_FQDN, f"{label}.{location_of(public_ip)}.cloudapp.azure.com")


@on_write(Phase.DEFAULT, PUBLIC_IP)
def drop_stale_address(call: Call, write: Write) -> None:
    public_ip, previous = write.resource, write.previous
    is_idle = not _is_static(public_ip) and not configurations_using(call, public_ip.id)
    if is_idle or (previous and choice(previous, _VERSION) != choice(public_ip, _VERSION)):
        public_ip.pop(_ADDRESS)


@on_write(Phase.EFFECTS, PUBLIC_IP)
def renew_claims(call: Call, write: Write) -> None:
    public_ip, claims = write.resource, call.store.table(_CLAIMS)
    if write.previous:
        _release(call, write.previous)
    if (fqdn := public_ip.read(_FQDN, str)) and claims.get(fqdn):
        call.refuse(DNS_LABEL_UNIQUE, fqdn=fqdn)
    for claim in _claims_of(public_ip):
        claims.put(claim, public_ip.id.key)


@when_provisioned(Phase.DERIVE, PUBLIC_IP)
def assign_address(call: Call, public_ip: Resource) -> None:
    """As in Azure, the answer to the first PUT has no address yet."""
    if _is_static(public_ip):
        _take_address(call, public_ip)


def settle_dynamic_address(call: Call, public_ip: Resource, *, is_needed: bool) -> None:
    """Give a dynamic public IP an address, or take it back. The caller stores the result."""
    if _is_static(public_ip):
        return
    if is_needed:
        _take_address(call, public_ip)
    elif address := public_ip.pop(_ADDRESS):
        call.store.table(_CLAIMS).delete(address)
        public_ip.private["leases"] = public_ip.private.get("leases", 0) + 1


def _take_address(call: Call, public_ip: Resource) -> None:
    if not public_ip.read(_ADDRESS, str):
        address = _free_address(call, public_ip)
        public_ip.put(_ADDRESS, address)
        call.store.table(_CLAIMS).put(address, public_ip.id.key)


@on_delete(Phase.EFFECTS, PUBLIC_IP)
def release_claims(call: Call, public_ip: Resource) -> None:
    _release(call, public_ip)


@on_read(PUBLIC_IP)
def show_user(call: Call, public_ip: Resource, document: Document) -> None:
    if users := configurations_using(call, public_ip.id):
        documents.put(document, "properties.ipConfiguration", {"id": users[0].id.text})
    if gateways := call.store.referrers(public_ip.id, NAT_GATEWAY):
        documents.put(document, "properties.natGateway", {"id": gateways[0].id.text})


@when_provisioned(Phase.DERIVE, PUBLIC_PREFIX)
def assign_prefix(call: Call, prefix: Resource) -> None:
    if prefix.read(_PREFIX, str):
        return
    block, length = _RANGES[choice(prefix, _VERSION)], prefix.read("properties.prefixLength", int) or 0
    if not block.prefixlen <= length <= block.max_prefixlen:
        raise call.not_modelled(f"a public prefix of length {length}")
    start = block[call.seeds.number(0, block.num_addresses - 1, prefix.id, "prefix")]
    prefix.put(_PREFIX, str(ip_network(f"{start}/{length}", strict=False)))


def _free_address(call: Call, public_ip: Resource) -> str:
    """The address that the seed and the id point at, or the next that is free."""
    block, claims = _RANGES[choice(public_ip, _VERSION) or "ipv4"], call.store.table(_CLAIMS)
    if (prefix := referenced(call, public_ip, "publicIPPrefix")) and (own := prefix.read(_PREFIX, str)):
        block = ip_network(own)
    start = call.seeds.number(0, block.num_addresses - 1, public_ip.id, "address")
    start += public_ip.private.get("leases", 0)  # An address that was given back does not return.
    for step in range(block.num_addresses):
        address = str(block[(start + step) % block.num_addresses])
        if claims.get(address) is None:
            return address
    raise call.not_modelled(f"more public addresses than {block} holds")


def _release(call: Call, public_ip: Resource) -> None:
    claims = call.store.table(_CLAIMS)
    for claim in _claims_of(public_ip):
        if claims.get(claim) == public_ip.id.key:
            claims.delete(claim)


def _claims_of(public_ip: Resource) -> list[str]:
    return [claim for path in (_ADDRESS, _FQDN) if (claim := public_ip.read(path, str))]


def _is_static(public_ip: Resource) -> bool:
    return choice(public_ip, "properties.publicIPAllocationMethod") == "static"
