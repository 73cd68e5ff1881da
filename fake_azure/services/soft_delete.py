"""Soft delete, for the types whose entries declare it. A deleted resource outlives its group."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import Any

from fake_azure.arm import operations
from fake_azure.arm.envelope import location_of
from fake_azure.arm.operations import Operation, finishes
from fake_azure.arm.subpaths import COMMAND
from fake_azure.catalog.lookup import Catalog, entries_in
from fake_azure.catalog.regions import normalise
from fake_azure.catalog.schema import Recovery, SoftDelete
from fake_azure.catalog.shipped import namespaces_using
from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.documents import Document
from fake_azure.core.errors import ErrorForm, Refusal
from fake_azure.core.hooks import ANY, Phase, Route, Routes, Write, on_delete, on_write, route
from fake_azure.core.ids import ResourceId, split_path
from fake_azure.core.messages import Response, json_response
from fake_azure.core.resource import Resource
from fake_azure.services.members import choice

_PURGE = "vault purge"  # Saved clouds hold running operations of this kind.

with Catalog().in_use():  # Every cloud shares the result.
    _DECLARED = {
        name: entry.soft_delete
        for namespace in namespaces_using("soft_delete")
        for name, entry in entries_in(namespace).items()
        if entry.soft_delete
    }


@dataclass
class Deleted:
    resource: Resource
    at: datetime
    expires: datetime | None
    is_protected: bool
    children: list[Any] = field(default_factory=list)
    """Each as a `child_row`."""

    @classmethod
    def of(cls, resource: Resource, at: datetime) -> "Deleted":
        declared = _declared(resource.id)
        days = (resource.read(declared.days_at, int) if declared.days_at else None) or declared.days
        is_protected = documents.find(resource.body, "properties.enablePurgeProtection") is True
        return cls(resource, at, None if days is None else at + timedelta(days), is_protected)

    @classmethod
    def from_row(cls, declared: SoftDelete, row: Document) -> "Deleted":
        stored = dict(_matched(declared.row, row))
        epoch = stored.get("$epoch")
        at = (
            datetime.fromisoformat(stored["$deleted"])
            if epoch is None
            else datetime.fromtimestamp(epoch, UTC)
        )
        if "$body" in stored:
            deleted = cls.of(_resource(stored), at)
            deleted.children = stored.get("$children", [])
            return deleted
        body = {"location": stored["$region"], "tags": stored.get("$tags", {})}
        expires = datetime.fromisoformat(stored["$expires"]) if "$expires" in stored else None
        return cls(_resource(stored | {"$body": body}), at, expires, stored["$protected"])

    def values(self) -> Document:
        """What the `$names` of a declaration stand for. One that is None is left out."""
        resource, region = self.resource, location_of(self.resource)
        declared = _declared(resource.id)
        provider = f"{resource.id.subscription}/providers/{resource.id.namespace}"
        return _parts(resource) | {
            "$url": f"{provider}/locations/{region}/{declared.collection}/{resource.name}",
            "$name": resource.name,
            "$region": region,
            "$location": resource.read("location", str),
            "$tags": resource.body.get("tags", {}),
            "$epoch": int(self.at.timestamp()),
            "$deleted": _date(declared, self.at),
            "$expires": self.expires and _date(declared, self.expires),
            "$protected": self.is_protected,
            "$only_if_protected": self.is_protected or None,
            "$children": self.children,
        }

    def lies_in(self, subscription: ResourceId | None, region: str) -> bool:
        return (self.resource.id.subscription, location_of(self.resource)) == (subscription, region)


def find_deleted(call: Call, resource_type: str, name: str) -> Deleted | None:
    """For a type whose deleted resources hold their names in all of Azure."""
    return _find(call, _DECLARED[resource_type.lower()], name.lower())


@on_delete(Phase.EFFECTS, *_DECLARED)
def keep_deleted(call: Call, resource: Resource) -> None:
    deleted, rule = Deleted.of(resource, call.now), _declared(resource.id).rule
    if deleted.expires == deleted.at or (rule and not call.enforces(rule)):
        _purge(call, resource)
    else:
        _save(call, deleted)


@on_delete(Phase.EFFECTS, ANY)
def keep_child(call: Call, child: Resource) -> None:
    """A resource's own hooks run before those of all that is deleted with it."""
    top = child.id.top
    declared = _DECLARED.get(top.type.lower())
    if declared is None or child.id == top or call.store.exists(top):
        return
    is_kept = any(name == "*" or child.id.is_a(f"{top.type}/{name}") for name in declared.children)
    if is_kept and (deleted := find_deleted(call, top.type, top.name)):
        deleted.children.append(_filled(declared.child_row, _parts(child)))
        _save(call, deleted)


@on_write(Phase.DEFAULT, *_DECLARED)
def recover_or_refuse(call: Call, write: Write) -> None:
    resource, declared = write.resource, _declared(write.resource.id)
    recovery = declared.recovery if declared.recovery and _asks_for(declared.recovery, resource) else None
    if write.previous or not declared.holds_name:
        return
    deleted = find_deleted(call, resource.id.type, resource.name)
    if recovery:
        _recover(call, resource, deleted, recovery)
    elif deleted:
        is_here = deleted.lies_in(resource.id.subscription, location_of(resource))
        rule = declared.holds_name if is_here else declared.holds_name_elsewhere or declared.holds_name
        call.refuse(rule, name=resource.name)
        _purge(call, deleted.resource)


@on_write(Phase.EFFECTS, *_DECLARED)
def restore_children(call: Call, write: Write) -> None:
    """Last, so that they replace the children that a new resource is made with."""
    own, declared = write.resource.id, _declared(write.resource.id)
    if declared.recovery and not write.previous and (deleted := find_deleted(call, own.type, own.name)):
        for row in deleted.children:
            call.store.put(_resource(dict(_matched(declared.child_row, row))))
        call.store.table(declared.table).delete(_key_of(deleted.resource))


def _asks_for(recovery: Recovery, resource: Resource) -> bool:
    """Takes the request out of the body, which never shows it."""
    sent = (
        choice(resource, recovery.at) if isinstance(recovery.value, str) else resource.read(recovery.at, bool)
    )
    resource.pop(recovery.at)
    return sent == recovery.value


def _recover(call: Call, resource: Resource, deleted: Deleted | None, recovery: Recovery) -> None:
    declared = _declared(resource.id)
    if (
        deleted is None
        or deleted.resource.id != resource.id
        or (recovery.same_region and location_of(deleted.resource) != location_of(resource))
    ):
        rule = recovery.refused_by
        raise call.rule(rule).refusal() if rule else _not_found(declared, resource.name)
    if "$body" in documents.strings(declared.row):
        resource.body, resource.private = deleted.resource.body, deleted.resource.private
    if recovery.noted and declared.rule:
        call.note(declared.rule, resource.id, f"recovered {resource.name} with all that it held")


def _list(declared: SoftDelete, call: Call, subscription: str) -> Response:
    found = filter(None, (_find(call, declared, key) for key in sorted(call.store.table(declared.table))))
    ours = (one for one in found if one.resource.id.subscription == _subscription(call))
    return json_response({"value": [_filled(declared.shown, one.values()) for one in ours]})


def _read_or_purge(declared: SoftDelete, call: Call, subscription: str, location: str, name: str) -> Response:
    place = _subscription(call), normalise(location)
    deleted = _find(call, declared, _key(declared, *place, name))
    if deleted is None or not deleted.lies_in(*place):
        raise _not_found(declared, name)
    shown = _filled(declared.shown, deleted.values() | {"$asked_url": call.request.path, "$asked_name": name})
    if call.request.method == "GET":
        return json_response(shown)
    purge = declared.purge
    if deleted.is_protected and purge.protection:
        call.refuse(purge.protection)
    if not purge.waits:
        _purge(call, deleted.resource)
    if purge.status == 202:
        operation = operations.begin(call, _PURGE if purge.waits else COMMAND, deleted.resource.id)
        return Response(202, operations.polling_headers(call, operation, "location"))
    return json_response(shown) if purge.method == "DELETE" else Response(200)


@finishes(_PURGE)
def finish_purge(call: Call, operation: Operation) -> None:
    if deleted := find_deleted(call, operation.resource_id.type, operation.resource_id.name):
        _purge(call, deleted.resource)


def _routes(resource_type: str, declared: SoftDelete) -> Iterator[Route]:
    provider = "/subscriptions/{subscription}/providers/" + resource_type.partition("/")[0]
    one = f"{provider}/locations/{{location}}/{declared.collection}/{{name}}"
    purged_at = f"{one}/purge" if declared.purge.method == "POST" else one
    yield route("GET", one)(partial(_read_or_purge, declared))
    yield route(declared.purge.method, purged_at)(partial(_read_or_purge, declared))
    if declared.listed:
        yield route("GET", f"{provider}/{declared.collection}")(partial(_list, declared))


ROUTES = Routes(each for pair in _DECLARED.items() for each in _routes(*pair))


def _declared(resource_id: ResourceId) -> SoftDelete:
    return _DECLARED[resource_id.type.lower()]


def _subscription(call: Call) -> ResourceId | None:
    return split_path(call.request.path)[0].subscription


def _not_found(declared: SoftDelete, name: str) -> Refusal:
    return ErrorForm(404, *declared.not_found)(name=name)


def _key(declared: SoftDelete, subscription: ResourceId | None, region: str, name: str) -> str:
    return (name if declared.holds_name else f"{subscription}/{region}/{name}").lower()


def _key_of(resource: Resource) -> str:
    return _key(_declared(resource.id), resource.id.subscription, location_of(resource), resource.name)


def _find(call: Call, declared: SoftDelete, key: str) -> Deleted | None:
    row = call.store.table(declared.table).get(key)
    deleted = Deleted.from_row(declared, row) if row else None
    if deleted and deleted.expires and deleted.expires <= call.now:
        _purge(call, deleted.resource)
        return None
    return deleted


def _save(call: Call, deleted: Deleted) -> None:
    declared = _declared(deleted.resource.id)
    call.store.table(declared.table).put(_key_of(deleted.resource), _filled(declared.row, deleted.values()))


def _purge(call: Call, resource: Resource) -> None:
    declared = _declared(resource.id)
    call.store.table(declared.table).delete(_key_of(resource))
    if declared.contents:
        call.store.table(f"{declared.contents} {resource.id.key}").clear()


def _date(declared: SoftDelete, moment: datetime) -> str:
    if declared.dates == "Z":
        return f"{moment:%Y-%m-%dT%H:%M:%SZ}"
    return moment.isoformat(timespec="auto" if declared.dates == "exact" else "seconds")


def _parts(resource: Resource) -> Document:
    return {"$id": resource.id.text, "$body": resource.body, "$private": resource.private}


def _resource(parts: Document) -> Resource:
    return Resource(split_path(parts["$id"])[0], parts["$body"], parts.get("$private", {}))


def _filled(form: Any, values: Document) -> Any:
    if isinstance(form, str):
        return values[form] if form.startswith("$") else form
    if isinstance(form, list):
        return [_filled(part, values) for part in form]
    return {name: value for name, part in form.items() if (value := _filled(part, values)) is not None}


def _matched(form: Any, row: Any) -> Iterator[tuple[str, Any]]:
    """The reverse of `_filled`."""
    if isinstance(form, str):
        yield form, row
        return
    for place, part in form.items() if isinstance(form, dict) else enumerate(form):
        yield from _matched(part, row[place])
