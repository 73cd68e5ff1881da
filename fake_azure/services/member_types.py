"""Members that only later requests read. A wrong type is refused at the write, or those would be blamed."""

from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.documents import Document
from fake_azure.core.hooks import Phase, Write, on_write

_EACH = "[]."  # In a path, stands for each item of a list.
_TYPES: dict[str, dict[str, type]] = {
    "microsoft.automation/automationaccounts/jobschedules": {
        "properties.runbook.name": str,
        "properties.schedule.name": str,
    },
    "microsoft.cache/redisenterprise/databases": {"properties.geoReplication.linkedDatabases[].id": str},
    "microsoft.compute/virtualmachines": {
        "properties.hardwareProfile.vmSize": str,
        "properties.networkProfile.networkInterfaces[].properties.deleteOption": str,
        "properties.storageProfile.dataDisks[].deleteOption": str,
        "properties.storageProfile.osDisk.deleteOption": str,
    },
    "microsoft.datafactory/factories/integrationruntimes": {
        "properties.state": str,
        "properties.type": str,
        "properties.typeProperties.ssisProperties": dict,
    },
    "microsoft.documentdb/databaseaccounts": {"kind": str, "properties.capabilities": list},
    "microsoft.iotcentral/iotapps": {"properties.subdomain": str},
    "microsoft.logic/workflows": {"properties.definition.triggers": dict},
    "microsoft.netapp/netappaccounts/capacitypools/volumes": {"properties.dataProtection": dict},
    "microsoft.network/connections": {"properties.sharedKey": str},
    "microsoft.network/privateendpoints": {
        "properties.manualPrivateLinkServiceConnections[].properties.privateLinkServiceId": str
    },
    "microsoft.recoveryservices/vaults/backupfabrics/protectioncontainers": {
        "properties.sourceResourceId": str
    },
    "microsoft.sql/managedinstances/keys": {"properties.uri": str},
    "microsoft.sql/servers/keys": {"properties.uri": str},
}


@on_write(Phase.COERCE, *_TYPES)
def check_member_types(call: Call, write: Write) -> None:
    for path, kind in _TYPES[write.resource.id.type.lower()].items():
        _check(write.resource.body, path, kind)


def _check(document: Document, path: str, kind: type) -> None:
    list_path, is_list, rest = path.partition(_EACH)
    if is_list:
        for item in documents.read_list(document, list_path, dict):
            _check(item, rest, kind)
    else:
        documents.read(document, path, kind)
