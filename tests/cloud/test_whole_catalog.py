"""Every type in the catalog through its life, with a bare body. A refusal is fine, and a crash is not."""

import re

from fake_azure import all_rules
from fake_azure.catalog import lookup
from fake_azure.core.registry import Registry
from tests.support.azure import Azure

SERVICES = Registry("fake_azure.services")


def needed_members(azure):
    """For the types that others hang from, and that cannot be made from a location alone."""
    plan = azure.id("Microsoft.Web/serverfarms/plan")
    azure.put(plan, {"location": "eastus", "sku": {"name": "P1v3"}})
    return {
        "Microsoft.Compute/disks": {
            "properties": {"creationData": {"createOption": "Empty"}, "diskSizeGB": 4}
        },
        "Microsoft.Databricks/workspaces": {
            "properties": {"managedResourceGroupId": f"{azure.group}-managed"}
        },
        "Microsoft.Storage/storageAccounts": {"kind": "StorageV2", "sku": {"name": "Standard_LRS"}},
        "Microsoft.Web/sites": {"properties": {"serverFarmId": plan}},
    }


def types_by_id(azure):
    """One resource of each type, parents first. A parent that has no entry is made all the same."""
    found = {}
    for entry in (each for name in lookup.namespaces() for each in lookup.entries_in(name).values()):
        namespace, *collections = entry.type.split("/")
        path, kind = azure.id(namespace), namespace
        for collection in collections:
            level = lookup.entry_for(kind := f"{kind}/{collection}")
            path += f"/{collection}/" + next((name for name in level.implicit if name != "*"), "sample")
            found[path] = level
    return found


def requests_below(entry):
    """What the entry describes, and what services add in code."""
    yield from (("GET", path) for path in (*entry.views, *entry.settings))
    yield from (("PUT", path) for path in entry.settings)
    yield from (("POST", path) for path in (*entry.actions, *entry.commands))
    for route in SERVICES._routes.get(entry.type.lower(), ()):
        yield from ((method.replace("*", "GET"), route.pattern.text) for method in route.methods)


def test_no_type_crashes_the_cloud():
    # With the rules off, a bare body gets past the checks, to the code behind them.
    azure = Azure(without_rules=[name for name, rule in all_rules().items() if not rule.fixed])
    types, members, crashes = types_by_id(azure), needed_members(azure), []

    def send(method, path, body=None):
        response = azure.cloud.arm(method, path, body)
        if response.status == 500:
            crashes.append(f"{method} {path.removeprefix(azure.group)}: {response.json()}")
        return response.status

    for path, entry in types.items():
        send("PUT", path, {"location": "eastus", **members.get(entry.type, {})})
    made = [path for path in types if send("GET", path) == 200]
    for path in reversed(made):
        send("GET", path.rpartition("/")[0])
        send("PATCH", path, {"tags": {"a": "b"}, "properties": {}})
        for method, below in requests_below(types[path]):
            send(method, f"{path}/" + re.sub(r"\*|\{.*?\}", "sample", below), {})
        send("DELETE", path)

    assert not crashes, "\n".join(crashes)
    assert len(made) > 0.95 * len(types) > 800
