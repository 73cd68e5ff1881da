"""Network injection: a workspace whose clusters run in two subnets of the caller's."""

from fake_azure.arm.envelope import location_of
from fake_azure.arm.writing import remove
from fake_azure.core.call import Call
from fake_azure.core.hooks import Phase, Write, on_delete, on_write, when_provisioned
from fake_azure.core.ids import ResourceId
from fake_azure.core.resource import Resource
from fake_azure.services.databricks.behaviour.workspaces import WORKSPACE, is_on, parameter
from fake_azure.services.members import choice, linked
from fake_azure.services.network.common import INTENT_POLICY, NETWORK
from fake_azure.services.network.intent_policies import Traffic, apply_policy

_CONTROL_PLANE = "AzureDatabricks"
_TRAFFIC = (
    Traffic("databricks-worker-to-worker-inbound", "Inbound", 100, "VirtualNetwork"),
    Traffic("databricks-worker-to-databricks-webapp", "Outbound", 100, _CONTROL_PLANE, "443"),
    Traffic("databricks-worker-to-sql", "Outbound", 101, "Sql", "3306"),
    Traffic("databricks-worker-to-storage", "Outbound", 102, "Storage", "443"),
    Traffic("databricks-worker-to-worker-outbound", "Outbound", 103, "VirtualNetwork"),
    Traffic("databricks-worker-to-eventhub", "Outbound", 104, "EventHub", "9093"),
)


@on_write(Phase.VALIDATE, WORKSPACE)
def check_required_rules(call: Call, write: Write) -> None:
    _needs(write.resource)  # Refuses a malformed choice before the operation starts.


@when_provisioned(Phase.EFFECTS, WORKSPACE)
def prepare_subnets(call: Call, workspace: Resource) -> None:
    subnets = _subnets(call, workspace)
    if subnets and call.enforces("databricks.prepares-subnets"):
        _remove_policies(call, workspace)
        for rule in apply_policy(call, _policy_id(call, workspace), workspace, subnets, _needs(workspace)):
            call.note("databricks.prepares-subnets", rule, f"added {rule.name} to {rule.parent.name}")


@on_delete(Phase.EFFECTS, WORKSPACE)
def release_subnets(call: Call, workspace: Resource) -> None:
    _remove_policies(call, workspace)


def _subnets(call: Call, workspace: Resource) -> list[Resource]:
    network = linked(call, workspace, "properties.parameters.customVirtualNetworkId.value", NETWORK)
    if network is None:
        return []
    names = (parameter(workspace, f"custom{side}SubnetName") for side in ("Public", "Private"))
    return [subnet for name in names if (subnet := call.store.get(network.id.child("subnets", name)))]


def _needs(workspace: Resource) -> list[Traffic]:
    """A workspace that reaches a service by a private link can do without the rule for it."""
    match choice(workspace, "properties.requiredNsgRules"):
        case "noazuredatabricksrules":
            return [each for each in _TRAFFIC if each.destination != _CONTROL_PLANE]
        case "noazureservicerules":
            return [each for each in _TRAFFIC if each.destination == "VirtualNetwork"]
    return list(_TRAFFIC)


def _policy_id(call: Call, workspace: Resource) -> ResourceId:
    kind = "npip-" if is_on(workspace, "enableNoPublicIp") else ""
    name = f"adb-{location_of(workspace)}-{kind}{call.seeds.hex(24, workspace.id, 'intent policy')}"
    return workspace.id.parent.below(INTENT_POLICY, name)


def _remove_policies(call: Call, workspace: Resource) -> None:
    for policy in call.store.children(workspace.id.parent, INTENT_POLICY):
        if policy.read("managedBy", str) == workspace.id.text:
            remove(call, policy)
