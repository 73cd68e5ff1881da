"""An app's general settings, which arrive at `config/web` or as `siteConfig` in the app's own body."""

from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.documents import Document
from fake_azure.core.hooks import action
from fake_azure.core.messages import Response, json_response
from fake_azure.core.resource import Resource
from fake_azure.services.web.common import SITE_OR_SLOT, reference
from fake_azure.services.web.names import publishing_user
from fake_azure.services.web.restrictions import RESTRICTION_LISTS
from fake_azure.services.web.sections import section_of, sent_properties, set_section, update_section, wrapped
from fake_azure.services.web.tiers import check_configuration

_LAST_PRIORITY = 2_147_483_647


@action(SITE_OR_SLOT, "GET", "config")
def list_site_configs(call: Call, app: Resource) -> Response:
    return json_response({"value": [_shown(app)], "nextLink": None, "id": None})


@action(SITE_OR_SLOT, "GET PUT PATCH", "config/web")
def site_config(call: Call, app: Resource) -> Response:
    if call.request.method != "GET":
        update_site_config(app, sent_properties(call))
        check_configuration(call, app)
        call.store.put(app)
    return json_response(_shown(app))


def update_site_config(app: Resource, sent: Document) -> None:
    """What is left out keeps its value."""
    changes, was_always_on = documents.copy(sent), section_of(app, "web")["alwaysOn"]
    _move_to_own_sections(app, changes)
    update_section(app, "web", changes)
    configuration = section_of(app, "web")
    for name in RESTRICTION_LISTS:
        rules = documents.read_list(configuration, name, dict)
        configuration[name] = [rule for rule in rules if documents.find(rule, "ipAddress") != "Any"]
    if documents.read(configuration, "apiManagementConfig.id", str) == "":
        documents.pop(configuration, "apiManagementConfig")
    if configuration["netFrameworkVersion"] == "v4.6":
        configuration["netFrameworkVersion"] = "v4.0"
    _settle_root_application(configuration, was_always_on=was_always_on)
    set_section(app, "web", configuration)


def _move_to_own_sections(app: Resource, changes: Document) -> None:
    """These come as lists here, and are read back as dictionaries from elsewhere."""
    for member in ("appSettings", "metadata", "connectionStrings"):
        if documents.find(changes, member) is not None:
            entries = documents.read_list(changes, member, dict)
            value_of = _connection_string if member == "connectionStrings" else _setting
            named = {documents.read(entry, "name", str) or "": value_of(entry) for entry in entries}
            set_section(app, member.lower(), named)
        documents.pop(changes, member)
    if mounts := documents.read(changes, "azureStorageAccounts", dict):
        set_section(app, "azurestorageaccounts", mounts)
    documents.pop(changes, "azureStorageAccounts")


def _setting(entry: Document) -> object:
    return setting_text(documents.find(entry, "value"))


def _connection_string(entry: Document) -> object:
    value, kind = documents.read(entry, "connectionString", str), documents.find(entry, "type")
    return {"value": value, "type": kind or "Custom"}


def setting_text(value: object) -> str:
    """A setting's value is text, whatever JSON type it came as."""
    return value if isinstance(value, str) else "" if value is None else documents.dump(value)


def _settle_root_application(configuration: Document, *, was_always_on: bool) -> None:
    """There is always a root application, and turning Always On on or off does the same to its preloading."""
    applications = documents.read_list(configuration, "virtualApplications", dict)
    is_always_on = documents.read(configuration, "alwaysOn", bool)
    (default,) = reference("sections")["web"]["virtualApplications"]
    as_azure_left_it = [{**default, "preloadEnabled": was_always_on}]
    if not applications or (applications == as_azure_left_it and is_always_on != was_always_on):
        configuration["virtualApplications"] = [{**default, "preloadEnabled": is_always_on}]


def _shown(app: Resource) -> Document:
    configuration: Document = section_of(app, "web") | {"publishingUsername": publishing_user(app)}
    for name in RESTRICTION_LISTS:
        unless_set = "Deny" if configuration[name] else "Allow"
        verdict = documents.find(configuration, f"{name}DefaultAction") or unless_set
        configuration[name].append(
            {
                "ipAddress": "Any",
                "action": verdict,
                "priority": _LAST_PRIORITY,
                "name": f"{verdict} all",
                "description": f"{verdict} all access",
            }
        )
    return wrapped(app, "config/web", configuration, name=app.id.top.name)
