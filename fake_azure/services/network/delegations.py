"""Delegation, which hands a subnet to one of Azure's services."""

from functools import cache
from typing import NamedTuple

from fake_azure.catalog.shipped import read_facts
from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.documents import Document
from fake_azure.core.evidence import issue, source
from fake_azure.core.hooks import Phase, Write, on_read, on_write
from fake_azure.core.resource import Resource
from fake_azure.core.rules import Confidence, Rule
from fake_azure.services.network.common import INTENT_POLICY, IP_CONFIGURATION, SUBNET, bad_request
from fake_azure.services.network.references import referenced

_PROVIDER = "hashicorp/terraform-provider-azurerm"
_DELEGATIONS = "properties.delegations"

SERVICE_KNOWN = Rule(
    name="network.delegation-service-known",
    says="A subnet is delegated only to a service that takes delegations.",
    error=bad_request(
        "InvalidServiceNameOnDelegation",
        "The service name {service} specified on delegation {id} is not valid. Valid value(s) are: {valid}",
    ),
    evidence=(
        issue("crossplane-contrib/provider-upjet-azure", 342),
        source(_PROVIDER, "internal/services/network/subnet_resource.go"),
    ),
    confidence=Confidence.REPORTED,
    caveat="The services are those that azurerm 4.74.0 accepts. Azure may know more.",
)
ACTIONS_ARE_AZURES = Rule(
    name="network.delegation-actions",
    says="A delegation has the actions that its service needs, whatever the request lists.",
    evidence=(
        source(_PROVIDER, "website/docs/r/subnet.html.markdown"),
        source("aztfm/terraform-azurerm-virtual-network", "locals.tf"),
    ),
    confidence=Confidence.REPORTED,
    caveat="The actions come from that module and from the provider's acceptance tests. A service that "
    "neither covers keeps the actions that were sent.",
)
FIXED_WHILE_IN_USE = Rule(
    name="network.delegation-fixed-while-in-use",
    says="A subnet's delegations cannot change while a resource uses the subnet.",
    error=bad_request(
        "SubnetDelegationsCannotChangeWhenSubnetUsedByResource",
        "Delegations of subnet {id} cannot be changed from [{old}] to [{new}] because it is being used by "
        "the resource {user}.",
    ),
    evidence=(issue("MicrosoftDocs/azure-docs", 39112),),
    confidence=Confidence.REPORTED,
    caveat="Reported for an IP configuration. The status, and the same answer for a network intent policy, "
    "are unverified.",
)
TAKES_NO_INTERFACE = Rule(
    name="network.delegated-subnet-takes-no-interface",
    says="A network interface cannot be placed in a delegated subnet.",
    error=bad_request(
        "SubnetWithExternalResourcesCannotBeUsedByOtherResources",
        "Subnet {subnet} referenced by resource {id} cannot be used because it is delegated to {services}.",
    ),
    confidence=Confidence.UNVERIFIED,
    caveat="The code is recalled and the message is the fake's own. A few services may share their subnet.",
)


class _Service(NamedTuple):
    name: str
    actions: tuple[str, ...]


def _delegated_services(subnet: Resource) -> list[str]:
    return sorted(_service_name(each) for each in subnet.read_list(_DELEGATIONS, dict))


def is_delegated_to(subnet: Resource, service: str) -> bool:
    return service.lower() in _service_keys(subnet)


@on_write(Phase.DEFAULT, SUBNET)
def complete_delegations(call: Call, write: Write) -> None:
    subnet = write.resource
    subnet.put(
        _DELEGATIONS, [_completed(call, subnet, sent) for sent in subnet.read_list(_DELEGATIONS, dict)]
    )


@on_write(Phase.CROSS_CHECK, SUBNET)
def check_free_to_change(call: Call, write: Write) -> None:
    subnet, previous = write.resource, write.previous
    if previous is None or _service_keys(previous) == _service_keys(subnet):
        return
    for user in call.store.referrers(subnet.id):
        if user.id.type in (IP_CONFIGURATION, INTENT_POLICY):
            old, new = (",".join(_delegated_services(each)) for each in (previous, subnet))
            call.refuse(FIXED_WHILE_IN_USE, id=subnet.id, old=old, new=new, user=user.id)


@on_write(Phase.CROSS_CHECK, IP_CONFIGURATION)
def check_subnet_is_not_delegated(call: Call, write: Write) -> None:
    subnet = referenced(call, write.resource, "subnet")
    if subnet and (services := _delegated_services(subnet)):
        call.refuse(TAKES_NO_INTERFACE, subnet=subnet.id, id=write.resource.id, services=",".join(services))


@on_read(SUBNET)
def share_etag(call: Call, subnet: Resource, document: Document) -> None:
    for delegation in documents.read_list(document, _DELEGATIONS, dict):
        delegation["etag"] = document["etag"]


def _completed(call: Call, subnet: Resource, sent: Document) -> Document:
    delegation = subnet.id.child("delegations", documents.read(sent, "name", str) or "")
    name = _service_name(sent)
    actions, service = documents.read_list(sent, "properties.actions", str), _services().get(name.lower())
    if service is None:
        valid = ",".join(sorted(each.name for each in _services().values()))
        call.refuse(SERVICE_KNOWN, service=name, id=delegation, valid=valid)
    elif service.actions and call.enforces(ACTIONS_ARE_AZURES):
        if actions and set(actions) != set(service.actions):
            text = f"set the actions of delegation {delegation.name} to {', '.join(service.actions)}"
            call.note(ACTIONS_ARE_AZURES, subnet.id, text)
        actions = list(service.actions)
    properties = {"provisioningState": "Succeeded", "serviceName": name, "actions": actions}
    return {"name": delegation.name, "id": delegation.text, "type": delegation.type, "properties": properties}


def _service_name(delegation: Document) -> str:
    return documents.read(delegation, "properties.serviceName", str) or ""


def _service_keys(subnet: Resource) -> set[str]:
    return {name.lower() for name in _delegated_services(subnet)}


@cache
def _services() -> dict[str, _Service]:
    return {
        name.lower(): _Service(name, tuple(group.get("actions", ())))
        for group in read_facts("network", "delegations")
        for name in group["services"]
    }
