"""What a deployment would change. A resource that exists is really written, compared, and then put back."""

from collections.abc import Iterator
from typing import Any

from fake_azure.arm.reading import find, require, show
from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.documents import Document
from fake_azure.core.ids import GROUP, ResourceId
from fake_azure.services.deployments.requests import api_version_of, refusal_of
from fake_azure.services.deployments.running import others_in
from fake_azure.services.deployments.secrecy import scrub
from fake_azure.services.deployments.submission import COMPLETE, Submission
from fake_azure.services.deployments.validation import Preview
from fake_azure.templates.instances import DEPLOYMENT, Instance
from fake_azure.templates.values import is_known

_NEVER_COMPARED = ("etag", "provisioningState")


def changes(call: Call, submission: Submission, preview: Preview) -> list[Document]:
    wanted = [(instance, body) for instance, body in preview.resources if not instance.id.is_a(DEPLOYMENT)]
    before = {one.id: _shown(call, one.id) for one, _ in wanted if find(call, one.id)}
    with call.attempt(keep=False):
        written = {instance.id for instance, body in wanted if _try_to_write(call, instance, body)}
        after = {one: _shown(call, one) for one in before if one in written and find(call, one)}
    found = [_change(one, body, before.get(one.id), after.get(one.id)) for one, body in wanted]
    if (scope := submission.id.parent).is_a(GROUP):
        kind = "Delete" if submission.mode == COMPLETE else "Ignore"
        for other in others_in(call, scope, (instance.id for instance, _ in wanted)):
            sides = dict.fromkeys(
                ["before"] if kind == "Delete" else ["before", "after"], _shown(call, other)
            )
            found.append({"resourceId": other.text, "changeType": kind, **sides})
    result_format = documents.read(submission.body, "properties.whatIfSettings.resultFormat", str) or ""
    if result_format.lower() == "resourceidonly":
        return [_id_only(change) for change in found]
    return [{**scrub(change, preview.secrets), "resourceId": change["resourceId"]} for change in found]


def _try_to_write(call: Call, instance: Instance, body: Document) -> bool:
    return is_known(body) and refusal_of(call, "PUT", instance.id, body, instance.api_version) is None


def _change(instance: Instance, body: Document, before: Document | None, after: Document | None) -> Document:
    resource_id, version = instance.id, {"apiVersion": api_version_of(instance.id, instance.api_version)}
    if before is None:
        identity = {"id": resource_id.text, "name": resource_id.name, "type": resource_id.type}
        return {"resourceId": resource_id.text, "changeType": "Create", "after": version | identity | body}
    if after is None:  # It cannot be tried, so what the template says is laid over what is there.
        after = documents.copy(before)
        documents.merge(after, body)
    delta = list(_differences(before, after))
    return {
        "resourceId": resource_id.text,
        "changeType": "Modify" if delta else "NoChange",
        "before": version | before,
        "after": version | after,
        "delta": delta,
    }


def _id_only(change: Document) -> Document:
    kind = change["changeType"]
    return {
        "resourceId": change["resourceId"],
        "changeType": "Deploy" if kind in ("Modify", "NoChange") else kind,
    }


def _shown(call: Call, resource_id: ResourceId) -> Document:
    document: Document = _comparable(show(call, require(call, resource_id)))
    return document


def _comparable(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: _comparable(item) for name, item in value.items() if name not in _NEVER_COMPARED}
    return [_comparable(item) for item in value] if isinstance(value, list) else value


def _differences(before: Document, after: Document, prefix: str = "") -> Iterator[Document]:
    for name in before | after:
        old, new, path = before.get(name), after.get(name), prefix + name
        if old == new:
            continue
        if isinstance(old, dict) and isinstance(new, dict):
            yield from _differences(old, new, f"{path}.")
        elif isinstance(old, list) and isinstance(new, list):
            if children := list(_item_differences(old, new)):
                yield {"path": path, "propertyChangeType": "Array", "children": children}
        else:
            yield _difference(path, old, new)


def _item_differences(before: list[Any], after: list[Any]) -> Iterator[Document]:
    old_items, new_items = _keyed(before), _keyed(after)
    for key in old_items | new_items:
        (old_index, old), (new_index, new) = old_items.get(key, (0, None)), new_items.get(key, (0, None))
        path = str(old_index if new is None else new_index)
        if old != new and isinstance(old, dict) and isinstance(new, dict):
            yield {"path": path, "propertyChangeType": "Modify", "children": list(_differences(old, new))}
        elif old != new:
            yield _difference(path, old, new)


def _keyed(items: list[Any]) -> dict[object, tuple[int, Any]]:
    """Items are matched by name if each has its own, and otherwise by place."""
    named: dict[object, tuple[int, Any]] = {
        str(item["name"]).lower(): (index, item)
        for index, item in enumerate(items)
        if isinstance(item, dict) and "name" in item
    }
    return named if len(named) == len(items) else {index: (index, item) for index, item in enumerate(items)}


def _difference(path: str, old: Any, new: Any) -> Document:
    kind = "Create" if old is None else "Delete" if new is None else "Modify"
    return {"path": path, "propertyChangeType": kind, "before": old, "after": new}
