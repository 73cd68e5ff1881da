"""An account's regions, backup policy, name and connection strings."""

from fake_azure.catalog.placeholders import expand
from fake_azure.catalog.regions import find_region, normalise
from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.documents import Document
from fake_azure.core.hooks import Phase, Write, action, on_write, route
from fake_azure.core.messages import Response, json_response
from fake_azure.core.resource import Resource

ACCOUNT = "Microsoft.DocumentDB/databaseAccounts"

_BACKUP = "properties.backupPolicy"
_PERIODIC = {
    "backupIntervalInMinutes": 240,
    "backupRetentionIntervalInHours": 8,
    "backupStorageRedundancy": "Geo",
}
_KEYS = {
    "Primary": "Primary",
    "Secondary": "Secondary",
    "PrimaryReadonly": "Primary Read-Only",
    "SecondaryReadonly": "Secondary Read-Only",
}
_SQL = "AccountEndpoint=https://{name}.documents.azure.com:443/;AccountKey={key};"
_MONGO = (
    "mongodb://{name}:{key}@{name}.mongo.cosmos.azure.com:10255/"
    "?ssl=true&replicaSet=globaldb&retrywrites=false&maxIdleTimeMS=120000&appName=@{name}@"
)


@on_write(Phase.DEFAULT, ACCOUNT)
def settle_regions(call: Call, write: Write) -> None:
    account = write.resource
    sent = account.read_list("properties.locations", dict) or [
        {"locationName": account.read("location", str)}
    ]
    regions = sorted((_region(account, one) for one in sent), key=lambda region: region["failoverPriority"])
    all_write = account.read("properties.enableMultipleWriteLocations", bool)
    account.put("properties.locations", regions)
    account.put("properties.readLocations", regions)
    account.put("properties.writeLocations", regions if all_write else regions[:1])
    policies = [{name: one[name] for name in ("id", "locationName", "failoverPriority")} for one in regions]
    account.put("properties.failoverPolicies", policies)


def _region(account: Resource, sent: Document) -> Document:
    name = documents.read(sent, "locationName", str) or ""
    region, label = find_region(name), f"{account.name.lower()}-{normalise(name)}"
    return {
        "id": label,
        "locationName": region.display_name if region else name,
        "documentEndpoint": f"https://{label}.documents.azure.com:443/",
        "provisioningState": "Succeeded",
        "failoverPriority": documents.read(sent, "failoverPriority", int) or 0,
        "isZoneRedundant": documents.read(sent, "isZoneRedundant", bool) or False,
    }


@on_write(Phase.DEFAULT, ACCOUNT)
def settle_backup(call: Call, write: Write) -> None:
    account = write.resource
    if account.read(f"{_BACKUP}.type", str) == "Continuous":
        tier = account.read(f"{_BACKUP}.continuousModeProperties.tier", str) or "Continuous30Days"
        account.put(_BACKUP, {"type": "Continuous", "continuousModeProperties": {"tier": tier}})
    else:
        sent = account.read(f"{_BACKUP}.periodicModeProperties", dict) or {}
        settings = {name: documents.find(sent, name) or default for name, default in _PERIODIC.items()}
        account.put(_BACKUP, {"type": "Periodic", "periodicModeProperties": settings})


@route("HEAD", "/providers/Microsoft.DocumentDB/databaseAccountNames/{name}")
def check_name(call: Call, name: str) -> Response:
    return Response(200 if call.store.named(ACCOUNT, name) else 404)


@action(ACCOUNT, "POST", "listConnectionStrings")
def list_connection_strings(call: Call, account: Resource) -> Response:
    api, form = ("MongoDB", _MONGO) if account.read("kind", str) == "MongoDB" else ("SQL", _SQL)
    strings = [
        {
            "connectionString": form.format(
                name=account.name.lower(), key=expand(f"{{key:64@{kind.lower()}}}", account, call)
            ),
            "description": f"{title} {api} Connection String",
            "keyKind": kind,
        }
        for kind, title in _KEYS.items()
    ]
    return json_response({"connectionStrings": strings})
