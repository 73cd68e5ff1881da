"""The resource group that Azure makes for a workspace, and keeps everybody else out of."""

from fake_azure.arm import writing
from fake_azure.arm.envelope import location_of
from fake_azure.core.call import Call
from fake_azure.core.documents import Document
from fake_azure.core.errors import ErrorForm, GatewayError
from fake_azure.core.evidence import issue
from fake_azure.core.hooks import Access, Phase, Stage, Write, guard, on_delete, on_write, when_provisioned
from fake_azure.core.ids import GROUP, ResourceId
from fake_azure.core.resource import Resource
from fake_azure.core.rules import Confidence, Rule
from fake_azure.services.databricks.common import (
    OWN_ERROR,
    RECORDING,
    WORKSPACE,
    is_injected,
    is_serverless,
    parameter,
)
from fake_azure.services.members import id_at
from fake_azure.services.network.common import NETWORK, SECURITY_GROUP
from fake_azure.services.resources.managed_groups import ManagedGroups

GROUP_IS_NAMED = Rule(
    name="databricks.managed-group-named",
    says="A workspace names a managed resource group in its own subscription.",
    error=ErrorForm(
        400,
        "InvalidManagedResourceGroupId",
        "The managedResourceGroupId '{text}' is not the id of a resource group in this subscription.",
    ),
    evidence=(RECORDING,),
    confidence=Confidence.UNVERIFIED,
    caveat=OWN_ERROR,
    fixed=True,
)
GROUP_IS_NEW = Rule(
    name="databricks.managed-group-is-new",
    says="A workspace's managed resource group does not exist before the workspace does.",
    error=ErrorForm(
        400,
        "InvalidManagedResourceGroup",
        "Managed Resource group for the workspace: '{group}' doesn't have managed by property referring to "
        "Databricks workspace resource",
    ),
    evidence=(issue("pulumi/pulumi-azure-native", 3733),),
    confidence=Confidence.REPORTED,
    caveat="The status and the code are the fake's own. The same answer for a group that another workspace "
    "manages is unverified.",
)
GROUP_FOLLOWS_WORKSPACE = Rule(
    name="databricks.managed-group",
    says="Azure creates a workspace's managed resource group, with a storage account and, unless the "
    "workspace is injected, a network. It deletes them with the workspace.",
    evidence=(
        RECORDING,
        "https://blogs.dxc.technology/2020/01/10/understanding-azure-databricks-and-resource-groups/",
    ),
    confidence=Confidence.REPORTED,
    caveat="The names and settings of what the group holds are unverified. No NAT gateway is made, and no "
    "Unity Catalog data is kept, so forceDeletion changes nothing.",
    fixed=True,
)
DENY_ASSIGNMENT = Rule(
    name="databricks.deny-assignment",
    says="A deny assignment lets callers read a workspace's managed resource group and do nothing else.",
    error=GatewayError(
        403,
        "DenyAssignmentAuthorizationFailed",
        "The client '{client}' with object id '{client}' has permission to perform action '{action}' on "
        "scope '{scope}'; however, the access is denied because of the deny assignment with name 'System "
        "deny assignment created by Azure Databricks {workspace}' and Id '{assignment}' at scope '{group}'.",
    ),
    evidence=(issue("Azure/migAz", 266), issue("microsoft/AzureTRE", 4776)),
    confidence=Confidence.REPORTED,
    caveat="Reported for deleting the group and for listKeys. Azure may exempt a few other actions.",
)

_GROUPS = ManagedGroups(GROUP_FOLLOWS_WORKSPACE, "databricks workspace")
_VERBS = {"PUT": "write", "PATCH": "write", "DELETE": "delete", "POST": "action"}


@on_write(Phase.EFFECTS, WORKSPACE)
def claim_group(call: Call, write: Write) -> None:
    workspace, group_id = write.resource, _group_id(write.resource)
    if is_serverless(workspace) or _GROUPS.find(call, workspace, group_id):
        return
    if group_id is None:
        raise GROUP_IS_NAMED.refusal(text=workspace.read("properties.managedResourceGroupId", str) or "")
    if call.store.exists(group_id):
        call.refuse(GROUP_IS_NEW, group=group_id)
    else:
        _GROUPS.create(call, workspace, group_id, _located(workspace))


@when_provisioned(Phase.EFFECTS, WORKSPACE)
def fill_group(call: Call, workspace: Resource) -> None:
    if group := _GROUPS.find(call, workspace, _group_id(workspace)):
        for resource_id, body in _contents(workspace, group.id).items():
            if not call.store.exists(resource_id):
                writing.write(call, resource_id, body)


@on_delete(Phase.EFFECTS, WORKSPACE)
def remove_group(call: Call, workspace: Resource) -> None:
    _GROUPS.remove(call, workspace, _group_id(workspace))


@guard(Stage.DENY_ASSIGNMENTS)
def check_deny_assignment(call: Call, access: Access) -> None:
    target, verb = access.target, _VERBS.get(call.request.method)
    group = call.store.get(target.group) if verb and target.group else None
    if group and (workspace := _GROUPS.owner_of(group)):
        subject = "Microsoft.Resources/subscriptions/resourceGroups" if target.is_a(GROUP) else target.type
        call.refuse(
            DENY_ASSIGNMENT,
            client=(call.caller or call.settings.identity).object_id,
            action="/".join((subject, *access.rest, str(verb))),
            scope=target,
            workspace=workspace,
            assignment=call.seeds.hex(32, group.id, "deny assignment"),
            group=group.id,
        )


def _group_id(workspace: Resource) -> ResourceId | None:
    named = id_at(workspace, "properties.managedResourceGroupId")
    return named if named and named.is_a(GROUP) and named.parent == workspace.id.subscription else None


def _contents(workspace: Resource, group: ResourceId) -> dict[ResourceId, Document]:
    account = group.below("Microsoft.Storage/storageAccounts", parameter(workspace, "storageAccountName"))
    sku = {"name": parameter(workspace, "storageAccountSkuName")}
    contents = {account: _located(workspace, kind="StorageV2", sku=sku)}
    if not is_injected(workspace):
        security_group = group.below(SECURITY_GROUP, "workers-sg")
        contents[security_group] = _located(workspace)
        network = _network(parameter(workspace, "vnetAddressPrefix"), security_group)
        contents[group.below(NETWORK, "workers-vnet")] = _located(workspace, properties=network)
    return contents


def _network(prefix: str, security_group: ResourceId) -> Document:
    guarded = {"networkSecurityGroup": {"id": security_group.text}}
    subnets = [
        {"name": name, "properties": {"addressPrefix": f"{prefix}.{start}.0/18", **guarded}}
        for name, start in (("public-subnet", 0), ("private-subnet", 64))
    ]
    return {"addressSpace": {"addressPrefixes": [f"{prefix}.0.0/16"]}, "subnets": subnets}


def _located(workspace: Resource, **members: object) -> Document:
    tags = workspace.read("properties.parameters.resourceTags.value", dict) or {}
    return {
        "location": location_of(workspace),
        "tags": tags | (workspace.read("tags", dict) or {}),
        **members,
    }
