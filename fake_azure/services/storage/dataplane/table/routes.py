"""Every operation of the table host, with the permission that it needs."""

import re
from dataclasses import replace

from fake_azure.core.call import Call
from fake_azure.core.hooks import ANY, endpoint
from fake_azure.core.messages import Response
from fake_azure.services.storage.dataplane.service_properties import get_properties, set_properties
from fake_azure.services.storage.dataplane.serving import Operations, serve
from fake_azure.services.storage.dataplane.table import entities, tables
from fake_azure.services.storage.dataplane.targets import Operation, Target, hosts, target_of

_ONE_TABLE = re.compile(r"/Tables\('([^'/]+)'\)", re.IGNORECASE)

_OPERATIONS: Operations = {
    ("service", "GET", "properties"): Operation(get_properties, "r", account_wide=True),
    ("service", "PUT", "properties"): Operation(set_properties, "w", account_wide=True),
    ("container", "POST", ""): Operation(tables.create, "cw", account_wide=True),
    ("container", "GET", ""): Operation(tables.show, "rl", account_wide=True),
    ("container", "DELETE", ""): Operation(tables.delete, "d", account_wide=True),
    ("container", "GET HEAD", "acl"): Operation(tables.get_acl, "", account_wide=True),
    ("container", "PUT", "acl"): Operation(tables.set_acl, "", account_wide=True),
    ("object", "POST", ""): Operation(entities.insert, "a"),
    ("object", "GET", ""): Operation(entities.get, "r"),
    ("object", "PUT MERGE PATCH", ""): Operation(entities.upsert, "u"),
    ("object", "DELETE", ""): Operation(entities.delete, "d"),
}


@endpoint(hosts("table"), ANY, "{path...}")
def table_service(call: Call, path: str) -> Response:
    return serve(call, _OPERATIONS, _aim)


def _aim(call: Call) -> Target:
    """OData addresses a table as `Tables('name')`, and its entities as `name(keys)`."""
    request, target = call.request, target_of(call)
    if "comp" in request.query or not target.container:
        return target
    if one := _ONE_TABLE.fullmatch(request.path):
        return replace(target, container=one[1])
    table, bracket, keys = request.path.removeprefix("/").partition("(")
    if table.lower() == "tables" and request.method == "POST":
        name = tables.sent_object(call).get("TableName")
        if not (name and isinstance(name, str)):
            raise tables.INPUT_FORM.refusal()
        return replace(target, container=name)
    if table.lower() in ("tables", "$batch") or "X-HTTP-Method" in request.headers:
        raise call.not_modelled()
    if "/" in table:  # Its id would be that of something below a table.
        raise call.rule("storage.table-name-form").refusal()
    call.carries_secrets = True
    return replace(target, container=table, name=bracket + keys or entities.ALL)
