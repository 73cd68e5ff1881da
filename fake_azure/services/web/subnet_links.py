"""The service association link that App Service puts on a subnet while an app is integrated with it."""

from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.documents import Document
from fake_azure.core.errors import ErrorForm
from fake_azure.core.evidence import issue
from fake_azure.core.hooks import Phase, Write, on_delete, on_read, on_write
from fake_azure.core.ids import ResourceId
from fake_azure.core.resource import Resource
from fake_azure.core.rules import Confidence, Rule
from fake_azure.services.members import id_at
from fake_azure.services.network.common import SUBNET, bad_request
from fake_azure.services.network.delegations import is_delegated_to
from fake_azure.services.web.common import SITE, SLOT

_SERVICE = "Microsoft.Web/serverFarms"

SUBNET_IS_DELEGATED = Rule(
    name="web.subnet-is-delegated",
    says="An app integrates only with a subnet that is delegated to Microsoft.Web/serverFarms.",
    error=ErrorForm(
        400,
        "BadRequest",
        "Subnet {subnet} in VNET {network} is missing a delegation to {service}. Please add the delegation "
        "and try again.",
    ),
    evidence=(issue("Azure/terraform-azurerm-vnet", 46),),
    confidence=Confidence.REPORTED,
    caveat="The report appears to have the two names swapped. A subnet that does not exist gets this answer "
    "too, which is unverified.",
)
LINK_KEEPS_DELEGATION = Rule(
    name="network.link-keeps-delegation",
    says="A subnet with a service association link keeps its delegation to that service.",
    error=bad_request(
        "SubnetMissingRequiredDelegation",
        "Subnet {subnet} requires any of the following delegation(s) [{service}] to reference service "
        "association link {link}.",
    ),
    evidence=(issue("MicrosoftDocs/azure-docs", 92894),),
    confidence=Confidence.REPORTED,
    caveat="The status and the code are unverified. Only App Service's link is modelled.",
)


@on_write(Phase.CROSS_CHECK, SITE, SLOT)
def check_subnet_is_delegated(call: Call, write: Write) -> None:
    if subnet_id := _subnet_of(write.resource):
        subnet = call.store.get(subnet_id)
        if subnet is None or not is_delegated_to(subnet, _SERVICE):
            names = {"subnet": subnet_id.name, "network": subnet_id.parent.name}
            call.refuse(SUBNET_IS_DELEGATED, service=_SERVICE, **names)


@on_write(Phase.CROSS_CHECK, SUBNET)
def check_delegation_is_kept(call: Call, write: Write) -> None:
    subnet = write.resource
    if not is_delegated_to(subnet, _SERVICE) and (link := _link_on(call, subnet)):
        call.refuse(LINK_KEEPS_DELEGATION, subnet=subnet.id, service=_SERVICE, link=link)


@on_delete(Phase.CROSS_CHECK, SUBNET)
def check_unlinked(call: Call, subnet: Resource) -> None:
    if link := _link_on(call, subnet):
        call.refuse("network.subnet-in-use", name=subnet.name, user=link)


@on_read(SUBNET)
def show_link(call: Call, subnet: Resource, document: Document) -> None:
    if link := _link_on(call, subnet):
        properties = {"provisioningState": "Succeeded", "linkedResourceType": _SERVICE, "allowDelete": False}
        shown = {"name": link.name, "id": link.text, "type": link.type, "properties": properties}
        documents.put(document, "properties.serviceAssociationLinks", [shown])


def _link_on(call: Call, subnet: Resource) -> ResourceId | None:
    apps = (each for each in call.store.referrers(subnet.id) if each.id.type in (SITE, SLOT))
    if any(_subnet_of(app) == subnet.id for app in apps):
        return subnet.id.child("serviceAssociationLinks", "AppServiceLink")
    return None


def _subnet_of(app: Resource) -> ResourceId | None:
    return id_at(app, "properties.virtualNetworkSubnetId")
