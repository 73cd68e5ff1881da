"""Network injection: a workspace whose clusters run in two subnets of the caller's."""

from fake_azure.arm.envelope import location_of
from fake_azure.arm.writing import remove
from fake_azure.core.call import Call
from fake_azure.core.errors import ErrorForm
from fake_azure.core.evidence import azurerm_issue, issue, source
from fake_azure.core.hooks import Phase, Write, on_delete, on_write, when_provisioned
from fake_azure.core.ids import ResourceId
from fake_azure.core.resource import Resource
from fake_azure.core.rules import Confidence, Rule
from fake_azure.services.databricks.common import OWN_ERROR, WORKSPACE, is_injected, is_on, parameter
from fake_azure.services.members import choice, linked
from fake_azure.services.network.common import INTENT_POLICY, IP_CONFIGURATION, NETWORK
from fake_azure.services.network.delegations import is_delegated_to
from fake_azure.services.network.intent_policies import Traffic, apply_policy
from fake_azure.services.network.references import referenced_id

_DOCS = "https://learn.microsoft.com/en-us/azure/databricks/security/network/classic/vnet-inject"

NETWORK_FITS = Rule(
    name="databricks.network-fits",
    says="An injected workspace names two different subnets of a virtual network in its own region and "
    "subscription.",
    error=ErrorForm(
        400, "InvalidCustomVirtualNetwork", "The workspace cannot use virtual network '{network}': {reason}."
    ),
    evidence=(_DOCS,),
    confidence=Confidence.DOCUMENTED,
    caveat=f"{OWN_ERROR} The documented sizes (/16 to /24, and subnets of /26) are not checked, since "
    "nothing shows that Azure refuses others.",
)
SUBNET_HAS_SECURITY_GROUP = Rule(
    name="databricks.subnet-has-security-group",
    says="Each subnet of an injected workspace has a network security group.",
    error=ErrorForm(400, "SubnetMissingNSG", "The subnet '{subnet}' has no network security group."),
    evidence=(_DOCS, issue("MicrosoftDocs/azure-docs", 97620)),
    confidence=Confidence.DOCUMENTED,
    caveat="The code is quoted in public files for which no link was kept. The status and the message are "
    "the fake's own.",
)
SUBNET_IS_DEDICATED = Rule(
    name="databricks.subnet-is-dedicated",
    says="A subnet of an injected workspace serves no other workspace or resource.",
    error=ErrorForm(400, "SubnetIsAlreadyInUse", "The subnet '{subnet}' is already in use by {user}."),
    evidence=(_DOCS,),
    confidence=Confidence.DOCUMENTED,
    caveat=OWN_ERROR,
)
SUBNET_IS_DELEGATED = Rule(
    name="databricks.subnet-is-delegated",
    says="A workspace fails to provision unless both its subnets are delegated to "
    "Microsoft.Databricks/workspaces.",
    error=ErrorForm(
        400,
        "PrepareSubnetError",
        "Failed to prepare subnet '{subnet}'. Please try again later. Error details: 'The subnet is not "
        f"delegated to {WORKSPACE}.'",
    ),
    evidence=(_DOCS, issue("MicrosoftDocs/azure-docs", 42052)),
    confidence=Confidence.DOCUMENTED,
    caveat="The opening words, and that the failure comes late, are reported for another fault of a subnet. "
    "The code and the details are the fake's own.",
)
PREPARES_SUBNETS = Rule(
    name="databricks.prepares-subnets",
    says="Azure puts an injected workspace's subnets under a network intent policy for as long as the "
    "workspace exists, and writes rules into their security groups.",
    evidence=(
        azurerm_issue(11158),
        issue("Azure/azure-quickstart-templates", 6670),
        source(
            "Azure/azure-quickstart-templates",
            "quickstarts/microsoft.databricks/databricks-all-in-one-template-for-vnet-injection/main.bicep",
        ),
    ),
    confidence=Confidence.REPORTED,
    caveat="Unverified: that the policy lies in the workspace's group and names it in managedBy, that a rule "
    "whose priority is taken gets the next free one, and that the rules outlive the workspace.",
)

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
            call.refuse(SUBNET_IS_DELEGATED, subnet=subnet.name)


@when_provisioned(Phase.EFFECTS, WORKSPACE)
def prepare_subnets(call: Call, workspace: Resource) -> None:
    """The subnets are judged again, since another workspace may have taken them meanwhile."""
    subnets = _usable_subnets(call, workspace)
    if subnets and call.enforces(PREPARES_SUBNETS):
        _remove_policies(call, workspace)
        for rule in apply_policy(call, _policy_id(call, workspace), workspace, subnets, _needs(workspace)):
            call.note(PREPARES_SUBNETS, rule, f"added {rule.name} to {rule.parent.name}")


@on_delete(Phase.EFFECTS, WORKSPACE)
def release_subnets(call: Call, workspace: Resource) -> None:
    _remove_policies(call, workspace)


def _usable_subnets(call: Call, workspace: Resource) -> list[Resource]:
    subnets = _named_subnets(call, workspace) if is_injected(workspace) else []
    for subnet in subnets:
        if referenced_id(subnet, "networkSecurityGroup") is None:
            call.refuse(SUBNET_HAS_SECURITY_GROUP, subnet=subnet.name)
        for user in call.store.referrers(subnet.id):
            if user.id.type in (INTENT_POLICY, IP_CONFIGURATION) and not _is_managed_by(user, workspace):
                call.refuse(
                    SUBNET_IS_DEDICATED, subnet=subnet.name, user=user.read("managedBy", str) or user.id
                )
    return subnets


def _named_subnets(call: Call, workspace: Resource) -> list[Resource]:
    text = parameter(workspace, "customVirtualNetworkId")
    network = linked(call, workspace, "properties.parameters.customVirtualNetworkId.value", NETWORK)
    if network is None:
        call.refuse(NETWORK_FITS, network=text, reason="it was not found")
        return []
    if (location_of(network), network.id.subscription) != (location_of(workspace), workspace.id.subscription):
        call.refuse(NETWORK_FITS, network=text, reason="it is in another region or subscription")
    public, private = (
        network.id.child("subnets", parameter(workspace, f"custom{side}SubnetName"))
        for side in ("Public", "Private")
    )
    for subnet in (public, private):
        if not call.store.exists(subnet):
            call.refuse(NETWORK_FITS, network=text, reason=f"it has no subnet '{subnet.name}'")
    if public == private:
        call.refuse(NETWORK_FITS, network=text, reason="the public and the private subnet are the same")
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
