"""Network injection: a workspace whose clusters run in two subnets of the caller's."""

from fake_azure.arm.envelope import location_of
from fake_azure.arm.writing import remove
from fake_azure.core.call import Call
from fake_azure.core.hooks import Phase, Write, on_delete, on_write, when_provisioned
from fake_azure.core.ids import ResourceId
from fake_azure.core.resource import Resource
from fake_azure.services.databricks.behaviour.workspaces import (
    WORKSPACE,
    is_injected,
    is_on,
    parameter,
)
from fake_azure.services.members import choice, linked
from fake_azure.services.network.common import INTENT_POLICY, IP_CONFIGURATION, NETWORK
from fake_azure.services.network.delegations import is_delegated_to
from fake_azure.services.network.intent_policies import Traffic, apply_policy
from fake_azure.services.network.references import referenced_id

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
def check_network(call: Call, write: Write) -> None:
    _usable_subnets(call, write.resource)
    _needs(write.resource)  # Refuses a malformed choice before the operation starts.


@when_provisioned(Phase.CROSS_CHECK, WORKSPACE)
def check_delegations(call: Call, workspace: Resource) -> None:
    for subnet in _usable_subnets(call, workspace):
        if not is_delegated_to(subnet, WORKSPACE):
            call.refuse("databricks.subnet-is-delegated", subnet=subnet.name)


@when_provisioned(Phase.EFFECTS, WORKSPACE)
def prepare_subnets(call: Call, workspace: Resource) -> None:
    """The subnets are judged again, since another workspace may have taken them meanwhile."""
    subnets = _usable_subnets(call, workspace)
    if subnets and call.enforces("databricks.prepares-subnets"):
        _remove_policies(call, workspace)
        for rule in apply_policy(call, _policy_id(call, workspace), workspace, subnets, _needs(workspace)):
            call.note("databricks.prepares-subnets", rule, f"added {rule.name} to {rule.parent.name}")


@on_delete(Phase.EFFECTS, WORKSPACE)
def release_subnets(call: Call, workspace: Resource) -> None:
    _remove_policies(call, workspace)


def _usable_subnets(call: Call, workspace: Resource) -> list[Resource]:
    subnets = _named_subnets(call, workspace) if is_injected(workspace) else []
    for subnet in subnets:
        if referenced_id(subnet, "networkSecurityGroup") is None:
            call.refuse("databricks.subnet-has-security-group", subnet=subnet.name)
        for user in call.store.referrers(subnet.id):
            if user.id.type in (INTENT_POLICY, IP_CONFIGURATION) and not _is_managed_by(user, workspace):
                call.refuse(
                    "databricks.subnet-is-dedicated",
                    subnet=subnet.name,
                    user=user.read("managedBy", str) or user.id,
                )
    return subnets


def _named_subnets(call: Call, workspace: Resource) -> list[Resource]:
    text = parameter(workspace, "customVirtualNetworkId")
    network = linked(call, workspace, "properties.parameters.customVirtualNetworkId.value", NETWORK)
    if network is None:
        call.refuse("databricks.network-fits", network=text, reason="it was not found")
        return []
    if (location_of(network), network.id.subscription) != (location_of(workspace), workspace.id.subscription):
        call.refuse("databricks.network-fits", network=text, reason="it is in another region or subscription")
    public, private = (
        network.id.child("subnets", parameter(workspace, f"custom{side}SubnetName"))
        for side in ("Public", "Private")
    )
    for subnet in (public, private):
        if not call.store.exists(subnet):
            call.refuse("databricks.network-fits", network=text, reason=f"it has no subnet '{subnet.name}'")
    if public == private:
        call.refuse(
            "databricks.network-fits", network=text, reason="the public and the private subnet are the same"
        )
    return list(filter(None, map(call.store.get, (public, private))))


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
        if _is_managed_by(policy, workspace):
            remove(call, policy)


def _is_managed_by(resource: Resource, workspace: Resource) -> bool:
    return resource.read("managedBy", str) == workspace.id.text
