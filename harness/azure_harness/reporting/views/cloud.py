"""The cloud as the picture needs it: each resource, with what places it and the few facts worth a glance."""

import json
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from azure_harness.results.secrets import Secrets
from fake_azure.embedding import is_secret_path, mask_everything, mask_text


def key_of(resource_id: str, secrets: Secrets) -> str:
    return secrets.hide_id(resource_id).lower().rstrip("/")


View = dict[str, Any]

_FACTS = (
    "sku.name",
    "properties.sku.name",
    "properties.hardwareProfile.vmSize",
    "properties.ipAddress",
    "properties.ipConfigurations.properties.privateIPAddress",
    "properties.frontendIPConfigurations.properties.privateIPAddress",
    "properties.level",
)
_RANGES = ("addressSpace.addressPrefixes", "addressPrefix", "addressPrefixes")
_ATTACHED = ("networkSecurityGroup.id", "routeTable.id", "natGateway.id")


def cloud_view(resources: Iterable[Mapping[str, Any]], secrets: Secrets | None = None) -> dict[str, View]:
    """Each of `Cloud.resources()` by its key. A member with nothing to say is left out."""
    secrets = secrets or Secrets()
    return {key_of(resource["id"], secrets): _view(resource, secrets) for resource in resources}


def _view(resource: Mapping[str, Any], secrets: Secrets) -> View:
    def texts(*paths: str) -> list[str]:
        return list(dict.fromkeys(each for path in paths for each in _read(shown, path.split("."))))

    def keys(*paths: str) -> list[str]:
        return [text.lower() for text in texts(*(f"properties.{path}" for path in paths))]

    resource_id, kind = secrets.hide_id(resource["id"]), resource["type"]
    shown = json.loads(secrets.hide_in_json(json.dumps(_without_etags(resource), ensure_ascii=False)))
    states = [each for each in texts("properties.provisioningState") if each.lower() != "succeeded"]
    stamps = texts("properties.homeStamp") or [each.split("_")[0] for each in texts("properties.mdmId")]
    view = {
        "id": resource_id,
        "name": resource_id.rsplit("/", 1)[-1],
        "type": kind,
        "location": "".join(texts("location")),
        "facts": [*texts(*_FACTS), *states],
        "ranges": texts(*(f"properties.{path}" for path in _RANGES)),
        "subnets": sorted({each.lower().rstrip("/") for each in _subnets_in(shown.get("properties"))}),
        "attached": keys(*_ATTACHED),
        "interfaces": keys("networkProfile.networkInterfaces.id"),
        "stamp": "".join(stamps[:1]),
        "plan": "".join(keys("serverFarmId")),
        "made": keys("outputResources.id"),
        "document": _document(shown, resource["id"]),
    }
    return {name: value for name, value in view.items() if value}


def _read(value: Any, path: list[str]) -> Iterator[str]:
    """The strings at a path, which goes through every item of a list."""
    if isinstance(value, list):
        for each in value:
            yield from _read(each, path)
    elif path and isinstance(value, Mapping):
        yield from _read(value.get(path[0]), path[1:])
    elif not path and isinstance(value, str) and value:
        yield value


def _subnets_in(value: Any) -> Iterator[str]:
    """Each service has its own name for the subnet that a resource sits in. `subnets` are back references."""
    if isinstance(value, list):
        for each in value:
            yield from _subnets_in(each)
    elif isinstance(value, Mapping):
        for name, member in value.items():
            if name.lower().endswith(("subnet", "subnetid", "subnetresourceid")):
                ids = (*_read(member, []), *_read(member, ["id"]))
                yield from (each for each in ids if "/subnets/" in each.lower())
            elif name not in ("subnets", "template", "parameters"):
                yield from _subnets_in(member)


def _document(document: dict[str, Any], resource_id: str) -> str:
    if is_secret_path(resource_id) and "properties" in document:
        document["properties"] = json.loads(mask_everything(json.dumps([document["properties"]])))[0]
    return mask_text(json.dumps(document, ensure_ascii=False, separators=(",", ":")))


def _without_etags(value: Any) -> Any:
    """An etag changes with every write, and would make an idle one look like a change."""
    if isinstance(value, Mapping):
        return {name: _without_etags(each) for name, each in value.items() if name != "etag"}
    return list(map(_without_etags, value)) if isinstance(value, list) else value
