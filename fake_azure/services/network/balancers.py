"""What ties a load balancer to the interfaces behind it."""

from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.documents import Document
from fake_azure.core.hooks import Phase, on_delete, on_read
from fake_azure.core.ids import ResourceId
from fake_azure.core.resource import Resource
from fake_azure.services.network.common import IP_CONFIGURATION, NAT_RULE, POOL

_MEMBERSHIPS = {
    POOL: "properties.loadBalancerBackendAddressPools",
    NAT_RULE: "properties.loadBalancerInboundNatRules",
}


@on_read(NAT_RULE)
def show_target(call: Call, rule: Resource, document: Document) -> None:
    if targets := call.store.referrers(rule.id, IP_CONFIGURATION):
        documents.put(document, "properties.backendIPConfiguration", {"id": targets[0].id.text})


@on_delete(Phase.EFFECTS, *_MEMBERSHIPS)
def release_interfaces(call: Call, gone: Resource) -> None:
    path = _MEMBERSHIPS[gone.id.type]
    for configuration in call.store.referrers(gone.id, IP_CONFIGURATION):
        links = configuration.read_list(path, dict)
        configuration.put(path, [link for link in links if ResourceId.parse(link["id"]) != gone.id])
        call.store.put(configuration)
