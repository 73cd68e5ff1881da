"""The Kubernetes versions on offer. The list is a sample, so a version outside it is not refused."""

import re

from fake_azure.core.call import Call
from fake_azure.core.documents import Document
from fake_azure.core.hooks import action, route
from fake_azure.core.messages import Response, json_response
from fake_azure.core.resource import Resource
from fake_azure.services.kubernetes.behaviour import CLUSTER

DEFAULT_MINOR = "1.33"
_PATCHES = {"1.31": range(1, 14), "1.32": range(10), "1.33": range(6), "1.34": range(2)}
_OFFERED = {minor: [f"{minor}.{patch}" for patch in patches] for minor, patches in _PATCHES.items()}
_ALL = [version for versions in _OFFERED.values() for version in versions]
_REGION = "/subscriptions/{subscription}/providers/Microsoft.ContainerService/locations/{location}"


def running_version(asked: str) -> str:
    """A version without a patch number stands for its newest patch."""
    return _OFFERED.get(asked, [f"{asked}.0"])[-1] if asked.count(".") == 1 else asked


@route("GET", _REGION + "/orchestrators")
def list_orchestrators(call: Call, **_: str) -> Response:
    call.is_sample = True
    default = running_version(DEFAULT_MINOR)
    orchestrators = [
        {"orchestratorType": "Kubernetes", "orchestratorVersion": version, "default": version == default}
        for version in _ALL
    ]
    return _named_default(call, {"orchestrators": orchestrators})


@route("GET", _REGION + "/kubernetesVersions")
def list_versions(call: Call, **_: str) -> Response:
    call.is_sample = True
    values = [
        {
            "version": minor,
            "isDefault": minor == DEFAULT_MINOR,
            "patchVersions": {version: {"upgrades": _upgrades(version)} for version in versions},
        }
        for minor, versions in _OFFERED.items()
    ]
    return json_response({"values": values})


@action(CLUSTER, "GET", "availableAgentPoolVersions")
def list_pool_versions(call: Call, cluster: Resource) -> Response:
    """A pool cannot be ahead of its control plane."""
    call.is_sample = True
    current = cluster.read("properties.currentKubernetesVersion", str) or ""
    versions = [*(version for version in _ALL if numbers_of(version) < numbers_of(current)), current]
    listed = [{"kubernetesVersion": version, "default": version == current} for version in versions]
    return _named_default(call, {"agentPoolVersions": listed})


def _upgrades(version: str) -> list[str]:
    """An upgrade cannot skip a minor version."""
    major, minor, _ = numbers = numbers_of(version)
    return [later for later in _ALL if numbers < numbers_of(later) < (major, minor + 2)]


def numbers_of(version: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"[0-9]{1,9}", version)))


def _named_default(call: Call, properties: Document) -> Response:
    return json_response({"id": call.request.path, "name": "default", "properties": properties})
