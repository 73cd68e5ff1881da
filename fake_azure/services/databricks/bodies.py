"""A workspace's own members. These hooks run before the service's others, which sort after this module."""

import string

from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.documents import Document
from fake_azure.core.errors import ErrorForm
from fake_azure.core.hooks import Phase, Write, on_write, when_provisioned
from fake_azure.core.resource import Resource
from fake_azure.core.rules import Confidence, Rule
from fake_azure.services.databricks.common import OWN_ERROR, RECORDING, WORKSPACE, is_on, is_serverless

SKU_KNOWN = Rule(
    name="databricks.sku-known",
    says="A workspace's SKU is trial, standard or premium.",
    error=ErrorForm(400, "InvalidSku", "The SKU '{sku}' is not valid. Use trial, standard or premium."),
    evidence=(RECORDING,),
    confidence=Confidence.UNVERIFIED,
    caveat=OWN_ERROR,
)
FIXED_MEMBERS = Rule(
    name="databricks.managed-resources-fixed",
    says="A workspace keeps the managed group and the storage account that it was created with.",
    error=ErrorForm(400, "PropertyChangeNotAllowed", "Changing property '{path}' is not allowed."),
    confidence=Confidence.UNVERIFIED,
    caveat=f"Inferred from azurerm, which replaces the workspace. {OWN_ERROR}",
)

_PARAMETERS = "properties.parameters"
_FIXED = ("properties.managedResourceGroupId", f"{_PARAMETERS}.storageAccountName.value")
_TYPE_NAMES = {bool: "Bool", dict: "Object"}
_OWNER_ROLE = "8e3af657-a8ff-443c-a75c-2fe8c4bcb635"


@on_write(Phase.VALIDATE, WORKSPACE)
def check_sku(call: Call, write: Write) -> None:
    sku = write.resource.read("sku.name", str)
    if sku and sku.lower() not in ("trial", "standard", "premium"):
        call.refuse(SKU_KNOWN, sku=sku)


@on_write(Phase.DEFAULT, WORKSPACE)
def complete_parameters(call: Call, write: Write) -> None:
    """A parameter that a request leaves out keeps its value."""
    workspace = write.resource
    if is_serverless(workspace):
        return
    values, defaults = _values(workspace), _defaults(call, workspace)
    for name, default in defaults.items():
        # Read now, so that a value of the wrong type is refused before the operation starts.
        documents.read(values, name, type(default))
    documents.fill(values, _values(write.previous) if write.previous else defaults)
    typed = {
        name: {"type": _TYPE_NAMES.get(type(value), "String"), "value": value}
        for name, value in values.items()
    }
    workspace.put(_PARAMETERS, typed)


@on_write(Phase.VALIDATE, WORKSPACE)
def check_fixed_members(call: Call, write: Write) -> None:
    for path in _FIXED:
        old = write.previous.read(path, str) if write.previous else None
        if old and old.lower() != (write.resource.read(path, str) or "").lower():
            call.refuse(FIXED_MEMBERS, path=path)


@on_write(Phase.DERIVE, WORKSPACE)
def record_principals(call: Call, write: Write) -> None:
    workspace, caller = write.resource, call.caller or call.settings.identity
    author = {"oid": caller.object_id, "applicationId": caller.client_id}
    workspace.put("properties.updatedBy", author)
    if write.previous is None:
        workspace.put("properties.createdBy", author)
    service = {"principalId": call.seeds.guid("Databricks principal"), "roleDefinitionId": _OWNER_ROLE}
    workspace.put("properties.authorizations", [service])


@when_provisioned(Phase.DERIVE, WORKSPACE)
def assign_address(call: Call, workspace: Resource) -> None:
    number = call.seeds.number(10**15, 2**53, workspace.id, "workspace id")
    workspace.put("properties.workspaceId", str(number))
    workspace.put("properties.workspaceUrl", f"adb-{number}.{number % 20}.azuredatabricks.net")
    if is_on(workspace, "prepareEncryption"):
        identity = {
            "principalId": call.seeds.guid(workspace.id, "storage principal"),
            "tenantId": call.settings.identity.tenant_id,
            "type": "SystemAssigned",
        }
        workspace.put("properties.storageAccountIdentity", identity)


def _values(workspace: Resource) -> Document:
    sent = workspace.read(_PARAMETERS, dict) or {}
    values = {name: documents.find(documents.read(sent, name, dict) or {}, "value") for name in sent}
    return {name: value for name, value in values.items() if value not in (None, "")}


def _defaults(call: Call, workspace: Resource) -> Document:
    suffix = call.seeds.text(13, workspace.id, "suffix", alphabet=string.ascii_lowercase + "234567")
    return {
        "enableNoPublicIp": False,
        "natGatewayName": "nat-gateway",
        "prepareEncryption": False,
        "publicIpName": "nat-gw-public-ip",
        "relayNamespaceName": f"dbrelay{suffix}",
        "requireInfrastructureEncryption": False,
        "resourceTags": {"application": "databricks", "databricks-environment": "true"},
        "storageAccountName": f"dbstorage{suffix}",
        "storageAccountSkuName": "Standard_GRS",
        "vnetAddressPrefix": "10.139",
    }
