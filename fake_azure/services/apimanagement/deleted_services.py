"""A deleted service keeps its name for two days, unless it is purged or restored."""

from datetime import datetime, timedelta

from fake_azure.catalog.regions import normalise
from fake_azure.core.call import Call
from fake_azure.core.documents import Document
from fake_azure.core.errors import ErrorForm
from fake_azure.core.evidence import azurerm_issue
from fake_azure.core.hooks import ANY, Phase, Write, on_delete, on_write, route
from fake_azure.core.ids import split_path
from fake_azure.core.messages import Response, json_response
from fake_azure.core.resource import Resource
from fake_azure.core.rules import Confidence, Rule
from fake_azure.services.apimanagement.common import SERVICE

SOFT_DELETE = Rule(
    name="apim.soft-delete",
    says="A deleted API Management service holds its name for 48 hours, unless it is purged or restored.",
    error=ErrorForm(
        409,
        "ServiceAlreadyExistsInSoftDeletedState",
        "Api service {name} was soft-deleted. In order to create the new service with the same name, you "
        "have to either undelete the service or purge it. See https://aka.ms/apimsoftdelete.",
    ),
    evidence=(azurerm_issue(11580), azurerm_issue(12839)),
    confidence=Confidence.REPORTED,
    caveat="The status is unverified.",
)
# The code is reported. The message is the fake's own.
NOT_FOUND = ErrorForm(404, "ServiceNotFound", "Api service does not exist: {name}.")

_TABLE = "apim.deleted"
_RETENTION = timedelta(hours=48)
_PROVIDER = "/subscriptions/{subscription}/providers/Microsoft.ApiManagement"


@on_delete(Phase.EFFECTS, ANY)
def keep(call: Call, resource: Resource) -> None:
    """A service comes before all that is deleted with it."""
    service = resource.id.top
    if not (service.is_a(SERVICE) and call.enforces(SOFT_DELETE)) or call.store.exists(service):
        return
    table, kept = call.store.table(_TABLE), [resource.id.text, resource.body, resource.private]
    if resource.id == service:
        table.put(service.name.lower(), {"at": call.now.isoformat(), "service": kept, "entities": []})
    elif deleted := _find(call, service.name):
        table.put(service.name.lower(), deleted | {"entities": [*deleted["entities"], kept]})


@on_write(Phase.DEFAULT, SERVICE)
def restore_or_refuse(call: Call, write: Write) -> None:
    if write.previous:
        return
    service, deleted = write.resource, _find(call, write.resource.name)
    if not service.read("properties.restore", bool):
        if deleted:
            call.refuse(SOFT_DELETE, name=service.name)
    elif deleted and _resource(deleted["service"]).id == service.id:
        service.body = _resource(deleted["service"]).body
        service.put("properties.restore", True)
    else:
        raise NOT_FOUND(name=service.name)


@on_write(Phase.EFFECTS, SERVICE)
def restore_entities(call: Call, write: Write) -> None:
    if write.previous is None and (deleted := _find(call, write.resource.name)):
        for entity in deleted["entities"]:
            call.store.put(_resource(entity))
        call.store.table(_TABLE).delete(write.resource.name.lower())


@route("GET", _PROVIDER + "/deletedServices")
def list_deleted(call: Call, subscription: str) -> Response:
    found = filter(None, (_find(call, name) for name in sorted(call.store.table(_TABLE))))
    shown = [_show(deleted) for deleted in found]
    return json_response({"value": [one for one in shown if _subscription_of(one) == subscription.lower()]})


@route("GET DELETE", _PROVIDER + "/locations/{location}/deletedServices/{name}")
def read_or_purge(call: Call, subscription: str, location: str, name: str) -> Response:
    deleted = _find(call, name)
    shown = _show(deleted) if deleted else None
    asked = (subscription.lower(), normalise(location))
    if shown is None or (_subscription_of(shown), normalise(shown["location"])) != asked:
        raise NOT_FOUND(name=name)
    if call.request.method == "DELETE":
        call.store.table(_TABLE).delete(name.lower())
    return json_response(shown)


def _find(call: Call, name: str) -> Document | None:
    deleted: Document | None = call.store.table(_TABLE).get(name.lower())
    return deleted if deleted and call.now < _purged_at(deleted) else None


def _purged_at(deleted: Document) -> datetime:
    return datetime.fromisoformat(deleted["at"]) + _RETENTION


def _resource(kept: tuple[str, Document, Document]) -> Resource:
    text, body, private = kept
    return Resource(split_path(text)[0], body, private)


def _subscription_of(shown: Document) -> str:
    return str(shown["id"]).split("/")[2].lower()


def _show(deleted: Document) -> Document:
    service = _resource(deleted["service"])
    location = service.read("location", str) or ""
    region = f"{service.id.subscription}/providers/Microsoft.ApiManagement/locations/{normalise(location)}"
    return {
        "id": f"{region}/deletedservices/{service.name}",
        "name": service.name,
        "type": "Microsoft.ApiManagement/deletedservices",
        "location": location,
        "properties": {
            "serviceId": service.id.text,
            "deletionDate": deleted["at"],
            "scheduledPurgeDate": _purged_at(deleted).isoformat(),
        },
    }
