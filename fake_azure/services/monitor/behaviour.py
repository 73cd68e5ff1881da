"""Diagnostic settings, and the categories that each kind of resource offers them."""

from collections.abc import Mapping
from functools import cache

from fake_azure.arm.reading import require
from fake_azure.catalog.shipped import read_facts
from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.documents import Document
from fake_azure.core.errors import ErrorForm
from fake_azure.core.evidence import azurerm_issue, issue
from fake_azure.core.hooks import Phase, Write, on_write, route
from fake_azure.core.ids import ResourceId
from fake_azure.core.messages import Response, json_response
from fake_azure.core.resource import Resource
from fake_azure.core.rules import Confidence, Rule

_SETTING = "Microsoft.Insights/diagnosticSettings"
_CATEGORY = "microsoft.insights/diagnosticSettingsCategories"


class BareError(ErrorForm):
    """An error with no envelope around it."""

    def response(self, values: Document) -> Response:
        return json_response(self.error(values), self.status)


SINK_USED_ONCE = Rule(
    name="monitor.sink-once-per-category",
    says="Two diagnostic settings of one resource cannot send the same category to the same destination.",
    error=BareError(
        409,
        "Conflict",
        "Data sink '{sink}' is already used in diagnostic setting '{other}' for category '{category}'. Data "
        "sinks can't be reused in different settings on the same category for the same resource.",
    ),
    evidence=(issue("Azure/terraform-azurerm-avm-ptn-aiml-landing-zone", 19), azurerm_issue(21161)),
    confidence=Confidence.REPORTED,
    caveat="The quoted error is for a workspace. Storage accounts are assumed to be alike. Event hubs are "
    "not checked, and a category group is compared only with the same group.",
)


@on_write(Phase.VALIDATE, _SETTING)
def check_sinks(call: Call, write: Write) -> None:
    setting = write.resource
    flows = _flows(setting)
    for other in call.store.children(setting.id.parent, _SETTING):
        if other.id != setting.id and (shared := flows.keys() & _flows(other).keys()):
            sink, category = flows[min(shared)]
            call.refuse(SINK_USED_ONCE, sink=sink, other=other.name, category=category)


def _flows(setting: Resource) -> dict[str, tuple[str, str]]:
    """Each destination with each category that is sent there, under a key that ignores case."""
    sinks = [setting.read(f"properties.{name}", str) for name in ("workspaceId", "storageAccountId")]
    categories = [
        documents.read(item, "category", str) or documents.read(item, "categoryGroup", str)
        for kind in ("logs", "metrics")
        for item in setting.read_list(f"properties.{kind}", dict)
        if documents.read(item, "enabled", bool)
    ]
    return {f"{sink} {name}".lower(): (sink, name) for sink in sinks for name in categories if sink and name}


@route("GET", "{scope...}/providers/" + _CATEGORY)
def list_categories(call: Call, scope: str) -> Response:
    resource_id = ResourceId.parse(scope)
    offered = _categories().get(resource_id.type.lower()) if resource_id else None
    if resource_id is None or offered is None:
        raise call.not_modelled(f"the diagnostic categories of {scope}")
    resource = require(call, resource_id)
    call.is_sample = True
    is_function_app = "functionapp" in (resource.read("kind", str) or "")
    logs = offered.get("function_app_logs", []) if is_function_app else offered["logs"]
    listed = [_category(resource, name, categoryType="Logs", categoryGroups=["allLogs"]) for name in logs]
    listed += [
        _category(resource, name, categoryType="Metrics") for name in offered.get("metrics", ["AllMetrics"])
    ]
    return json_response({"value": listed})


def _category(resource: Resource, name: str, **properties: object) -> Document:
    category_id = f"{resource.id}/providers/{_CATEGORY}/{name}"
    return {"id": category_id, "name": name, "type": _CATEGORY, "properties": properties}


@cache
def _categories() -> Mapping[str, Mapping[str, list[str]]]:
    return {name.lower(): offered for name, offered in read_facts("monitor").items()}
