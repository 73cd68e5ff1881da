"""A cluster's kubeconfig files. They have Azure's form, and no API server stands behind them."""

from base64 import b64encode

import yaml

from fake_azure.core.call import Call
from fake_azure.core.documents import Document
from fake_azure.core.hooks import action
from fake_azure.core.messages import Response, json_response
from fake_azure.core.resource import Resource
from fake_azure.services.kubernetes.common import CLUSTER

_ENTRA_SERVER = "6dae42f8-4368-4678-94ff-3960e28e3630"


@action(CLUSTER, "POST", "listClusterUserCredential")
def list_user_credential(call: Call, cluster: Resource) -> Response:
    if cluster.read("properties.aadProfile", dict):
        arguments = ["get-token", "--server-id", _ENTRA_SERVER, "--login", "devicecode"]
        plugin = {"apiVersion": "client.authentication.k8s.io/v1beta1", "command": "kubelogin"}
        return _kubeconfig(call, cluster, "clusterUser", {"exec": {**plugin, "args": arguments}})
    return _kubeconfig(call, cluster, "clusterUser", _local_account(call, cluster, "clusterUser"))


@action(CLUSTER, "POST", "listClusterAdminCredential")
def list_admin_credential(call: Call, cluster: Resource) -> Response:
    return _kubeconfig(call, cluster, "clusterAdmin", _local_account(call, cluster, "clusterAdmin"))


def _local_account(call: Call, cluster: Resource, role: str) -> Document:
    return {
        "client-certificate-data": _pem(call, cluster, role, "CERTIFICATE"),
        "client-key-data": _pem(call, cluster, role, "RSA PRIVATE KEY"),
        "token": call.seeds.hex(128, cluster.id, role),
    }


def _kubeconfig(call: Call, cluster: Resource, role: str, credentials: Document) -> Response:
    name, user = cluster.name, f"{role}_{cluster.id.parent.name}_{cluster.name}"
    host = cluster.read("properties.privateFQDN", str) or cluster.read("properties.fqdn", str)
    authority = _pem(call, cluster, "authority", "CERTIFICATE")
    server = {"certificate-authority-data": authority, "server": f"https://{host}:443"}
    config = {
        "apiVersion": "v1",
        "kind": "Config",
        "clusters": [{"name": name, "cluster": server}],
        "contexts": [{"name": name, "context": {"cluster": name, "user": user}}],
        "current-context": name,
        "users": [{"name": user, "user": credentials}],
    }
    return json_response({"kubeconfigs": [{"name": role, "value": _encoded(yaml.safe_dump(config))}]})


def _pem(call: Call, cluster: Resource, holder: str, kind: str) -> str:
    content = call.seeds.key(48, cluster.id, holder, kind)
    return _encoded(f"-----BEGIN {kind}-----\n{content}\n-----END {kind}-----\n")


def _encoded(text: str) -> str:
    return b64encode(text.encode()).decode()
