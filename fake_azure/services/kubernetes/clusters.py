"""What Azure works out for a cluster: its version, its host names and its address ranges."""

from fake_azure.arm.envelope import location_of
from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.hooks import Phase, Write, on_write
from fake_azure.services.kubernetes.common import CLUSTER, NETWORK_PROFILE
from fake_azure.services.kubernetes.versions import DEFAULT_MINOR, running_version

_VERSION = "properties.kubernetesVersion"
_GROUP = "properties.nodeResourceGroup"


@on_write(Phase.DEFAULT, CLUSTER)
def fill_blanks(call: Call, write: Write) -> None:
    """azurerm sends an empty string for what it leaves to Azure."""
    cluster = write.resource
    group = f"MC_{cluster.id.parent.name}_{cluster.name}_{location_of(cluster)}"
    for path, default in {_VERSION: DEFAULT_MINOR, _GROUP: group}.items():
        earlier = write.previous and write.previous.read(path, str)
        cluster.put(path, cluster.read(path, str) or earlier or default)
    cluster.put("properties.currentKubernetesVersion", running_version(cluster.read(_VERSION, str) or ""))
    if cluster.read("properties.aadProfile.tenantID", str) == "":
        cluster.put("properties.aadProfile.tenantID", call.settings.identity.tenant_id)


@on_write(Phase.DERIVE, CLUSTER)
def name_hosts(call: Call, write: Write) -> None:
    cluster, location = write.resource, location_of(write.resource)
    prefix = cluster.read("properties.dnsPrefix", str) or cluster.read("properties.fqdnSubdomain", str)
    label, guid = f"{prefix or cluster.name}-{call.seeds.hex(8, cluster.id)}", call.seeds.guid(cluster.id)
    access = cluster.read("properties.apiServerAccessProfile", dict) or {}
    is_private = documents.read(access, "enablePrivateCluster", bool)
    if is_private:
        documents.put(access, "privateDNSZone", documents.read(access, "privateDNSZone", str) or "system")
        cluster.put("properties.privateFQDN", f"{label}.{guid}.privatelink.{location}.azmk8s.io")
    if is_private and documents.read(access, "enablePrivateClusterPublicFQDN", bool) is False:
        cluster.pop("properties.fqdn")
    else:
        cluster.put("properties.fqdn", f"{label}.hcp.{location}.azmk8s.io")
    cluster.put("properties.azurePortalFQDN", f"{label}.portal.hcp.{location}.azmk8s.io")
    if cluster.read("properties.oidcIssuerProfile.enabled", bool):
        issuer = f"https://{location}.oic.prod-aks.azure.com/{call.settings.identity.tenant_id}/{guid}/"
        cluster.put("properties.oidcIssuerProfile.issuerURL", issuer)


@on_write(Phase.DEFAULT, CLUSTER)
def fill_network_profile(call: Call, write: Write) -> None:
    network = write.resource.read(NETWORK_PROFILE, dict) or {}
    if not documents.read(network, "networkPlugin", str):
        network |= {"networkPlugin": "azure", "networkPluginMode": "overlay"}
    documents.fill(network, {"serviceCidr": "10.0.0.0/16", "dnsServiceIP": "10.0.0.10"})
    if network.get("networkPlugin") == "kubenet" or network.get("networkPluginMode") == "overlay":
        documents.fill(network, {"podCidr": "10.244.0.0/16"})
    for name in ("serviceCidr", "podCidr"):
        if name in network:
            documents.fill(network, {f"{name}s": [network[name]]})
