"""A disaster recovery alias, which takes the keys of its namespace under a host name of its own."""

from fake_azure.arm.reading import require
from fake_azure.catalog.lookup import entry_for
from fake_azure.catalog.placeholders import expand
from fake_azure.core.call import Call
from fake_azure.core.hooks import route
from fake_azure.core.ids import split_path
from fake_azure.core.messages import Response, json_response

_GROUP = "/subscriptions/{subscription}/resourceGroups/{group}/providers"
_KEYS = "namespaces/{namespace}/disasterRecoveryConfigs/{alias}/authorizationRules/{name}/listKeys"


def _list_keys(call: Call, name: str, **_: str) -> Response:
    call.carries_secrets = True
    alias = require(call, split_path(call.request.path)[0].parent)
    namespace = alias.id.parent
    rule = require(call, namespace.below(f"{namespace.type}/authorizationRules", name))
    keys = expand(entry_for(rule.id.type).actions["listKeys"], rule, call)
    for which in ("Primary", "Secondary"):
        own = keys.pop(f"{which.lower()}ConnectionString")
        keys[f"alias{which}ConnectionString"] = own.replace(f"//{rule.id.top.name}.", f"//{alias.name}.", 1)
    return json_response(keys)


EVENT_HUBS_KEYS = route("POST", f"{_GROUP}/Microsoft.EventHub/{_KEYS}")(_list_keys)
SERVICE_BUS_KEYS = route("POST", f"{_GROUP}/Microsoft.ServiceBus/{_KEYS}")(_list_keys)
