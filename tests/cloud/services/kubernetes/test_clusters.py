from base64 import b64decode

import pytest
import yaml
from cryptography.hazmat.primitives.serialization import load_pem_private_key
from cryptography.x509 import load_pem_x509_certificate


def body(**properties):
    pools = [{"name": "system", "count": 1}]
    return {
        "location": "eastus",
        "identity": {"type": "SystemAssigned"},
        "properties": {"dnsPrefix": "aks", "agentPoolProfiles": pools, **properties},
    }


@pytest.fixture
def cluster(azure):
    return azure.id("Microsoft.ContainerService/managedClusters/aks")


def test_pools_are_the_same_by_url_and_in_the_cluster(azure, cluster):
    azure.put(cluster, body(kubernetesVersion="1.32"))
    azure.put(f"{cluster}/agentPools/extra", {"properties": {"count": 3}})
    pools = azure.put(cluster, body())["properties"]["agentPoolProfiles"]
    assert [(pool["name"], pool["mode"]) for pool in pools] == [("system", "System"), ("extra", "User")]
    assert azure.get(f"{cluster}/agentPools/system")["properties"]["currentOrchestratorVersion"] == "1.32.9"


def test_the_node_group_holds_the_kubelet_identity_and_goes_with_the_cluster(azure, cluster):
    properties = azure.put(cluster, body())["properties"]
    assert "kubernetes.node-group" in [effect.rule for effect in azure.last.effects]
    kubelet = properties["identityProfile"]["kubeletidentity"]
    assert properties["nodeResourceGroup"] == "MC_rg_aks_eastus"
    assert azure.get(kubelet["resourceId"])["properties"]["principalId"] == kubelet["objectId"]
    (outbound,) = properties["networkProfile"]["loadBalancerProfile"]["effectiveOutboundIPs"]
    assert azure.get(outbound["id"])["properties"]["ipAddress"]
    azure.delete(cluster)
    assert azure.names(f"{azure.subscription}/resourceGroups") == ["rg"]


def test_the_node_group_must_be_new(azure, cluster):
    azure.add_group("taken")
    azure.refused("kubernetes.node-group-is-new", "PUT", cluster, body(nodeResourceGroup="taken"))
    azure.put(cluster, body(nodeResourceGroup="free"))


@pytest.mark.parametrize(("extra", "member"), [({}, "token"), ({"aadProfile": {"managed": True}}, "exec")])
def test_the_kubeconfig_points_at_the_cluster(azure, cluster, extra, member):
    host = azure.put(cluster, body(**extra))["properties"]["fqdn"]
    (listed,) = azure.ok("POST", f"{cluster}/listClusterUserCredential")["kubeconfigs"]
    config = yaml.safe_load(b64decode(listed["value"]))
    assert config["clusters"][0]["cluster"]["server"] == f"https://{host}:443"
    assert member in config["users"][0]["user"]


def test_the_kubeconfig_holds_real_credentials_that_never_vary(azure, cluster):
    azure.put(cluster, body())
    answer = azure.ok("POST", f"{cluster}/listClusterAdminCredential")
    config = yaml.safe_load(b64decode(answer["kubeconfigs"][0]["value"]))
    server, user = config["clusters"][0]["cluster"], config["users"][0]["user"]
    client = load_pem_x509_certificate(b64decode(user["client-certificate-data"]))
    client.verify_directly_issued_by(
        load_pem_x509_certificate(b64decode(server["certificate-authority-data"]))
    )
    assert load_pem_private_key(b64decode(user["client-key-data"]), None).public_key() == client.public_key()
    assert azure.ok("POST", f"{cluster}/listClusterAdminCredential") == answer


def test_a_pool_is_offered_no_version_ahead_of_its_cluster(azure, cluster):
    azure.put(cluster, body(kubernetesVersion="1.31.2"))
    offered = azure.get(f"{cluster}/availableAgentPoolVersions")["properties"]["agentPoolVersions"]
    assert [each["kubernetesVersion"] for each in offered] == ["1.31.1", "1.31.2"]


def test_an_upgrade_skips_no_minor_version(azure):
    region = f"{azure.subscription}/providers/Microsoft.ContainerService/locations/eastus"
    oldest = azure.get(f"{region}/kubernetesVersions")["values"][0]
    assert {each[:4] for each in oldest["patchVersions"]["1.31.1"]["upgrades"]} == {"1.31", "1.32"}
