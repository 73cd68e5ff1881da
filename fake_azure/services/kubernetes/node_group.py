"""A cluster's node resource group, with the identities and outbound addresses that Azure keeps there."""

from fake_azure.arm import writing
from fake_azure.arm.envelope import location_of
from fake_azure.arm.verbs import provision
from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.documents import Document, Malformed
from fake_azure.core.errors import ErrorForm
from fake_azure.core.hooks import Phase, Write, on_delete, on_write
from fake_azure.core.ids import GROUP, ResourceId
from fake_azure.core.resource import Resource
from fake_azure.core.rules import Confidence, Rule
from fake_azure.services.kubernetes.common import CLUSTER, NETWORK_PROFILE
from fake_azure.services.network.common import PUBLIC_IP
from fake_azure.services.resources.identities import USER_IDENTITY
from fake_azure.services.resources.managed_groups import ManagedGroups

GROUP_FOLLOWS_CLUSTER = Rule(
    name="kubernetes.node-group",
    says="Azure creates a cluster's node resource group, and deletes it with the cluster.",
    confidence=Confidence.UNVERIFIED,
    caveat="The group holds the identities and outbound addresses, and no scale sets, network or balancer.",
    fixed=True,
)
GROUP_IS_NEW = Rule(
    name="kubernetes.node-group-is-new",
    says="A cluster's node resource group does not exist before the cluster does.",
    error=ErrorForm(400, "InvalidParameter", "The node resource group '{name}' already exists."),
    confidence=Confidence.UNVERIFIED,
    caveat="The status, the code and the message are the fake's own.",
)

_BALANCER = f"{NETWORK_PROFILE}.loadBalancerProfile"
_KUBELET = "properties.identityProfile.kubeletidentity"
_ROUTING = "properties.ingressProfile.webAppRouting"
_MOST_ADDRESSES = 100
_GROUPS = ManagedGroups(GROUP_FOLLOWS_CLUSTER, "kubernetes cluster")


@on_write(Phase.DERIVE, CLUSTER)
def furnish_group(call: Call, write: Write) -> None:
    cluster = write.resource
    group = _group_id(cluster)
    if not call.store.exists(group):
        _GROUPS.create(call, cluster, group, {"location": location_of(cluster)})
    elif write.previous is None:
        call.refuse(GROUP_IS_NEW, name=group.name)
    if cluster.read("identity", dict):
        _give_identities(call, cluster, group)
    network = cluster.read(NETWORK_PROFILE, dict) or {}
    kind = f"{network.get('outboundType')} {network.get('loadBalancerSku')}"
    if kind.lower() == "loadbalancer standard":
        cluster.put(f"{_BALANCER}.effectiveOutboundIPs", _outbound_addresses(call, cluster, group))


@on_delete(Phase.EFFECTS, CLUSTER)
def remove_group(call: Call, cluster: Resource) -> None:
    _GROUPS.remove(call, cluster, _group_id(cluster))


def _group_id(cluster: Resource) -> ResourceId:
    if cluster.id.subscription is None:
        raise Malformed("A cluster lies in a subscription.")
    return cluster.id.subscription.below(GROUP, cluster.read("properties.nodeResourceGroup", str) or "")


def _give_identities(call: Call, cluster: Resource, group: ResourceId) -> None:
    def identity(name: str) -> Document:
        made = _ensure(call, cluster, group.below(USER_IDENTITY, name), {})
        ids = made.body["properties"]
        return {"resourceId": made.id.text, "clientId": ids["clientId"], "objectId": ids["principalId"]}

    if not cluster.read(f"{_KUBELET}.resourceId", str):
        cluster.put(_KUBELET, identity(f"{cluster.name}-agentpool"))
    if cluster.read(f"{_ROUTING}.enabled", bool):
        cluster.put(f"{_ROUTING}.identity", identity(f"webapprouting-{cluster.name}"))
    for name, add_on in (cluster.read("properties.addonProfiles", dict) or {}).items():
        if name.isalnum() and isinstance(add_on, dict) and documents.read(add_on, "enabled", bool):
            add_on["identity"] = identity(f"{name.lower()}-{cluster.name}")


def _outbound_addresses(call: Call, cluster: Resource, group: ResourceId) -> list[Document]:
    for path in ("outboundIPs.publicIPs", "outboundIPPrefixes.publicIPPrefixes"):
        if own := cluster.read_list(f"{_BALANCER}.{path}", dict):
            return own
    count = min(cluster.read(f"{_BALANCER}.managedOutboundIPs.count", int) or 1, _MOST_ADDRESSES)
    cluster.put(f"{_BALANCER}.managedOutboundIPs.count", count)
    documents.fill(cluster.read(_BALANCER, dict) or {}, {"backendPoolType": "NodeIPConfiguration"})
    body = {"sku": {"name": "Standard"}, "properties": {"publicIPAllocationMethod": "Static"}}
    ids = [group.below(PUBLIC_IP, call.seeds.guid(cluster.id, "outbound", number)) for number in range(count)]
    return [{"id": _ensure(call, cluster, address, body).id.text} for address in ids]


def _ensure(call: Call, cluster: Resource, resource_id: ResourceId, body: Document) -> Resource:
    located = {"location": location_of(cluster), **body}
    return call.store.get(resource_id) or provision(call, writing.write(call, resource_id, located))
