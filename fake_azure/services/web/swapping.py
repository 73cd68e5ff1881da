"""Swapping two slots of an app, which exchanges most of their configuration."""

from fake_azure.arm.reading import require
from fake_azure.arm.subpaths import accepted
from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.documents import Document
from fake_azure.core.hooks import action
from fake_azure.core.messages import Response
from fake_azure.core.resource import Resource
from fake_azure.services.web.common import SITE_OR_SLOT, SLOT
from fake_azure.services.web.sections import section_of, set_section

_PRODUCTION = "production"
_STICKY_NAMES = {"appsettings": "appSettingNames", "connectionstrings": "connectionStringNames"}
_GENERAL_SETTINGS = (
    *("linuxFxVersion", "windowsFxVersion", "netFrameworkVersion", "phpVersion", "pythonVersion"),
    *("nodeVersion", "javaVersion", "javaContainer", "javaContainerVersion", "powerShellVersion"),
    *("use32BitWorkerProcess", "webSocketsEnabled", "handlerMappings"),
)


@action(SITE_OR_SLOT, "POST", "slotsswap")
def swap(call: Call, app: Resource) -> Response:
    site, name = require(call, app.id.top), documents.read(call.body, "targetSlot", str) or _PRODUCTION
    other = site if name.lower() == _PRODUCTION else require(call, site.id.below(SLOT, name))
    source, destination = (app, other) if app.id.is_child else (other, app)
    if call.enforces("web.swap-moves-settings"):
        _exchange_settings(source, destination, section_of(site, "slotConfigNames"))
        call.note("web.swap-moves-settings", destination.id, f"exchanged settings with {source.name}")
    status = {
        "timestampUtc": call.now.isoformat(),
        "sourceSlotName": source.name,
        "destinationSlotName": destination.name if destination.id.is_child else "Production",
    }
    for slot in (source, destination):
        slot.put("properties.slotSwapStatus", status)
        call.store.put(slot)
    return accepted(call, app)


def _exchange_settings(one: Resource, other: Resource, sticky: Document) -> None:
    for section, list_name in _STICKY_NAMES.items():
        names = {*section_of(one, section), *section_of(other, section)}
        _exchange(one, other, section, names - set(documents.read_list(sticky, list_name, str)))
    _exchange(one, other, "web", set(_GENERAL_SETTINGS))


def _exchange(one: Resource, other: Resource, section: str, moving: set[str]) -> None:
    first, second = section_of(one, section), section_of(other, section)
    for slot, own, arriving in ((one, first, second), (other, second, first)):
        kept = {name: value for name, value in own.items() if name not in moving}
        set_section(slot, section, kept | {name: value for name, value in arriving.items() if name in moving})
