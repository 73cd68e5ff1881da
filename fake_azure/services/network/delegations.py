"""Delegation, which hands a subnet to one of Azure's services."""

from functools import cache

from fake_azure.catalog.shipped import read_facts
from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.documents import Document
from fake_azure.core.hooks import Phase, Write, on_read, on_write
from fake_azure.core.resource import Resource
from fake_azure.services.network.common import SUBNET

_DELEGATIONS = "properties.delegations"


@on_write(Phase.DEFAULT, SUBNET)
def complete_delegations(call: Call, write: Write) -> None:
    subnet = write.resource
    subnet.put(
        _DELEGATIONS, [_completed(call, subnet, sent) for sent in subnet.read_list(_DELEGATIONS, dict)]
    )


@on_read(SUBNET)
def share_etag(call: Call, subnet: Resource, document: Document) -> None:
    for delegation in documents.read_list(document, _DELEGATIONS, dict):
        delegation["etag"] = document["etag"]


def _completed(call: Call, subnet: Resource, sent: Document) -> Document:
    delegation = subnet.id.child("delegations", documents.read(sent, "name", str) or "")
    name = _service_name(sent)
    actions, needed = documents.read_list(sent, "properties.actions", str), _actions().get(name.lower())
    if needed and call.enforces("network.delegation-actions"):
        if actions and set(actions) != set(needed):
            text = f"set the actions of delegation {delegation.name} to {', '.join(needed)}"
            call.note("network.delegation-actions", subnet.id, text)
        actions = list(needed)
    properties = {"provisioningState": "Succeeded", "serviceName": name, "actions": actions}
    return {"name": delegation.name, "id": delegation.text, "type": delegation.type, "properties": properties}


def _service_name(delegation: Document) -> str:
    return documents.read(delegation, "properties.serviceName", str) or ""


@cache
def _actions() -> dict[str, list[str]]:
    return {service.lower(): actions for service, actions in read_facts("network", "delegations").items()}
