"""The other sections below an app's `config`: settings, authentication, logs and backup."""

from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.documents import Document
from fake_azure.core.hooks import action
from fake_azure.core.messages import Response
from fake_azure.core.resource import Resource
from fake_azure.services.web.common import SITE_OR_SLOT
from fake_azure.services.web.errors import WebError
from fake_azure.services.web.sections import (
    answer,
    is_written,
    reset_section,
    section_of,
    sent_properties,
    set_section,
    update_section,
)
from fake_azure.services.web.site_config import setting_text
from fake_azure.services.web.tiers import check_configuration

# The start of the message is reported. Its end and the extended code are unverified.
NO_BACKUP = WebError(404, "NotFound", "Backup configuration not found for site '{name}'.", "51004")

_LISTED = ("appsettings", "connectionstrings", "azurestorageaccounts", "metadata", "authsettings", "backup")
_READ = ("logs", "slotConfigNames", "authsettingsV2")
_LOG_SWITCHES = {
    "httpLoggingEnabled": "httpLogs.fileSystem.enabled",
    "requestTracingEnabled": "failedRequestsTracing.enabled",
    "detailedErrorLoggingEnabled": "detailedErrorMessages.enabled",
}


@action(SITE_OR_SLOT, "GET", "config/{name}")
def read_section(call: Call, app: Resource, name: str) -> Response:
    return _show(app, _one_of(call, name, _READ))


@action(SITE_OR_SLOT, "POST GET", "config/{name}/list")
def list_section(call: Call, app: Resource, name: str) -> Response:
    """Sections with secrets are read by POST, all but the newest."""
    call.carries_secrets = True
    return _show(app, _one_of(call, name, _LISTED if call.request.method == "POST" else ("authsettingsV2",)))


@action(SITE_OR_SLOT, "PUT", "config/{name}")
def replace_section(call: Call, app: Resource, name: str) -> Response:
    name = _one_of(call, name, (*_LISTED, *_READ))
    set_section(app, name, _as_stored(name, sent_properties(call)))
    if name == "appsettings":
        check_configuration(call, app)
    if name == "authsettingsV2":
        update_section(app, "authsettings", {"configVersion": "v2"})
    if name == "logs":
        logs = section_of(app, name)
        switches = {switch: documents.read(logs, path, bool) for switch, path in _LOG_SWITCHES.items()}
        update_section(app, "web", switches)
    call.store.put(app)
    return _show(app, name)


@action(SITE_OR_SLOT, "DELETE", "config/backup")
def delete_backup(call: Call, app: Resource) -> Response:
    reset_section(app, "backup")
    call.store.put(app)
    return Response(200)


def _one_of(call: Call, name: str, known: tuple[str, ...]) -> str:
    found = next((section for section in known if section.lower() == name.lower()), None)
    if found is None:
        raise call.not_modelled()
    return found


def _as_stored(name: str, sent: Document) -> Document:
    if name in ("appsettings", "metadata"):
        return {setting: setting_text(value) for setting, value in sent.items()}
    if name == "authsettings":
        # An empty string is how a client clears a member.
        return {member: value for member, value in sent.items() if value != ""}
    return sent


def _show(app: Resource, name: str) -> Response:
    if name == "backup" and not is_written(app, name):
        raise NO_BACKUP(name=app.name)
    return answer(app, f"config/{name}", section_of(app, name))
