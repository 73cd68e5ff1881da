"""The parents that Resource Manager will not delete before their children. Most others take them along."""

from fake_azure.core.call import Call
from fake_azure.core.errors import GatewayError
from fake_azure.core.evidence import issue
from fake_azure.core.hooks import Access, Stage, guard
from fake_azure.core.rules import Confidence, Rule

_CHILDREN_FIRST = {
    "microsoft.network/privatednszones": ("virtualNetworkLinks",),
    "microsoft.network/dnsresolvers": ("inboundEndpoints", "outboundEndpoints"),
    "microsoft.netapp/netappaccounts": ("capacityPools",),
    "microsoft.netapp/netappaccounts/capacitypools": ("volumes",),
    "microsoft.cognitiveservices/accounts": ("projects",),
}

CHILDREN_FIRST = Rule(
    name="arm.nested-resources-first",
    says="Some resources, such as a private DNS zone with links, cannot be deleted before their children.",
    error=GatewayError(
        409,
        "CannotDeleteResource",
        "Cannot delete resource while nested resources exist. Some existing nested resource IDs include: "
        "'{ids}'. Please delete all nested resources before deleting this resource.",
    ),
    evidence=(issue("Azure/terraform-provider-azapi", 894),),
    confidence=Confidence.REPORTED,
    caveat="The types to which it applies are recalled.",
)


@guard(Stage.PROVIDER)
def check_children(call: Call, access: Access) -> None:
    target = access.target
    if call.request.method != "DELETE" or access.rest:
        return
    kinds = _CHILDREN_FIRST.get(target.type.lower(), ())
    if children := [one for kind in kinds for one in call.store.children(target, f"{target.type}/{kind}")]:
        call.refuse(CHILDREN_FIRST, ids=", ".join(child.id.relative for child in children))
