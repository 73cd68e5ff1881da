"""The connection strings with which a hub or a provisioning service reaches other resources."""

import re
from collections.abc import Iterator

from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.documents import Document
from fake_azure.core.evidence import source
from fake_azure.core.hooks import Phase, Write, on_write
from fake_azure.core.resource import Resource
from fake_azure.core.rules import Confidence, Rule
from fake_azure.services.devices.common import HUB, PROVISIONING_SERVICE

KEYS_MASKED = Rule(
    name="devices.connection-keys-masked",
    says="IoT Hub and its provisioning service show the key in a connection string as ****, and add the "
    "port 5671 to a Service Bus address.",
    evidence=(source("hashicorp/terraform-provider-azurerm", "internal/services/iothub/iothub_resource.go"),),
    confidence=Confidence.REPORTED,
    caveat="Azure may also reorder the parts of a storage connection string.",
)

_KEY = re.compile(r"\b(SharedAccessKey|AccountKey)=[^;]+")
_BUS_WITHOUT_PORT = re.compile(r"(sb://[^:/;]+)/?(?=;|$)")
_ENDPOINT_KINDS = ("serviceBusQueues", "serviceBusTopics", "eventHubs", "storageContainers")


@on_write(Phase.DERIVE, HUB, PROVISIONING_SERVICE)
def mask_keys(call: Call, write: Write) -> None:
    if not call.enforces(KEYS_MASKED):
        return
    for holder in _holders(write.resource):
        if sent := documents.read(holder, "connectionString", str):
            shown = _BUS_WITHOUT_PORT.sub(r"\1:5671/", _KEY.sub(r"\1=****", sent))
            documents.put(holder, "connectionString", shown)
            if shown != sent:
                call.note(KEYS_MASKED, write.resource.id, "masked the key in a connection string")


@on_write(Phase.DERIVE, PROVISIONING_SERVICE)
def name_linked_hubs(call: Call, write: Write) -> None:
    for hub in write.resource.read_list("properties.iotHubs", dict):
        if host := re.search(r"HostName=([^;]+)", documents.read(hub, "connectionString", str) or ""):
            documents.put(hub, "name", host[1])


def _holders(resource: Resource) -> Iterator[Document]:
    yield from resource.read_list("properties.iotHubs", dict)
    yield resource.read("properties.storageEndpoints.$default", dict) or {}
    for kind in _ENDPOINT_KINDS:
        yield from resource.read_list(f"properties.routing.endpoints.{kind}", dict)
