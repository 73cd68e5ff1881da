"""Rules that surprise instead of refusing. Each story tells whether its surprise happened."""

import pytest

from tests.support import deployments, firing
from tests.support.azure import Azure
from tests.support.deployments import deploy, security_group, template
from tests.support.keyvault import Vault
from tests.support.networks import GUARD, HUB, NIC, child, configuration, interface, located, network, subnet
from tests.support.storage import grant

WORKSPACES = "Microsoft.Databricks/workspaces"


def compute(azure, relative):
    return azure.id(f"Microsoft.Compute/{relative}")


def add_machine(azure, **properties):
    azure.put(azure.id(HUB), network(subnets=[subnet()]))
    azure.put(azure.id(NIC), interface(configuration(azure.id(f"{HUB}/subnets/web"))))
    usual = {
        "networkProfile": {"networkInterfaces": [{"id": azure.id(NIC)}]},
        "storageProfile": {"osDisk": {"name": "os"}},
    }
    return azure.put(compute(azure, "virtualMachines/vm"), located(**usual, **properties))


def add_peered_networks(azure):
    """The peering from the hub, and the spoke."""
    hub, spoke = azure.id(HUB), azure.id(f"{HUB}-spoke")
    azure.put(hub, network())
    azure.put(spoke, network("10.1.0.0/16"))
    for near, far in ((hub, spoke), (spoke, hub)):
        azure.put(f"{near}/virtualNetworkPeerings/p", child("p", remoteVirtualNetwork={"id": far}))
    return f"{hub}/virtualNetworkPeerings/p", spoke


def add_workspace(azure, **parameters):
    body = located(
        managedResourceGroupId=f"{azure.group}-managed",
        parameters={name: {"value": value} for name, value in parameters.items()},
    )
    azure.put(azure.id(f"{WORKSPACES}/lake"), body | {"sku": {"name": "premium"}})


def provider_is_registered(azure):
    provider = f"{azure.subscription}/providers/Microsoft.Network"
    azure.ok("POST", f"{provider}/unregister")
    azure.put(deployments.path(azure), deployments.request(template(security_group("a"))))
    return azure.get(provider)["registrationState"] == "Registered"


def role_id_gains_a_subscription(azure):
    grant(azure, azure.group, "Reader")
    (assignment,) = (one for one in azure.cloud.resources() if one["type"].endswith("/roleAssignments"))
    return assignment["properties"]["roleDefinitionId"].startswith(azure.subscription)


def set_name_is_in_capitals(azure):
    holder = azure.put(compute(azure, "availabilitySets/web"), located() | {"sku": {"name": "Aligned"}})
    machine = add_machine(azure, availabilitySet={"id": holder["id"]})
    return machine["properties"]["availabilitySet"]["id"].endswith("/WEB")


def placement_group_is_in_capitals(azure):
    near = azure.put(compute(azure, "proximityPlacementGroups/near"), located())
    machine = add_machine(azure, proximityPlacementGroup={"id": near["id"]})
    return "/RG/" in machine["properties"]["proximityPlacementGroup"]["id"]


def disk_group_is_in_capitals(azure):
    add_machine(azure)
    return "/RG/" in azure.get(compute(azure, "disks"))["value"][0]["id"]


def disk_stays(azure):
    azure.delete(add_machine(azure)["id"])
    return azure.exists(compute(azure, "disks/os"))


def security_group_gains_rules(azure):
    azure.put(azure.id(GUARD), located())
    ready = {
        "networkSecurityGroup": {"id": azure.id(GUARD)},
        "delegations": [child("d", serviceName=WORKSPACES)],
    }
    subnets = [subnet("a", "10.0.1.0/24", **ready), subnet("b", "10.0.2.0/24", **ready)]
    hub = azure.put(azure.id(HUB), network(subnets=subnets))["id"]
    add_workspace(azure, customVirtualNetworkId=hub, customPublicSubnetName="a", customPrivateSubnetName="b")
    return bool(azure.names(f"{azure.id(GUARD)}/securityRules"))


def unlisted_resource_goes(azure):
    azure.put(azure.id(GUARD), located())
    deploy(azure, template(), mode="Complete")
    return not azure.exists(azure.id(GUARD))


def exported_type_is_capitalised(azure):
    deploy(azure, template(parameters={"p": {"type": "string"}}), {"p": "x"})
    exported = azure.ok("POST", f"{deployments.path(azure)}/exportTemplate")["template"]
    return exported["parameters"]["p"]["type"] == "String"


def connection_key_is_masked(azure):
    body = located(storageEndpoints={"$default": {"connectionString": "AccountName=a;AccountKey=abcd"}})
    hub = azure.id("Microsoft.Devices/IotHubs/things")
    azure.put(hub, body | {"sku": {"name": "S1", "capacity": 1}})
    return azure.get(hub)["properties"]["storageEndpoints"]["$default"]["connectionString"].endswith("=****")


def principal_changes(azure):
    identity, principals = azure.id("Microsoft.ManagedIdentity/userAssignedIdentities/app"), set()
    for _ in range(2):
        principals.add(azure.put(identity, located())["properties"]["principalId"])
        azure.delete(identity)
    return len(principals) == 2


def address_gains_a_prefix(azure):
    vault = Vault(azure, networkAcls={"ipRules": [{"value": "8.8.8.8"}]})
    return azure.get(vault.id)["properties"]["networkAcls"]["ipRules"] == [{"value": "8.8.8.8/32"}]


def deleted_vault_is_kept(azure):
    vault = Vault(azure)
    azure.delete(vault.id)
    return azure.exists(vault.deleted)


def actions_are_replaced(azure):
    delegation = child("d", serviceName="Microsoft.Web/serverFarms", actions=["mine"])
    azure.put(azure.id(HUB), network(subnets=[subnet(delegations=[delegation])]))
    (shown,) = azure.get(azure.id(f"{HUB}/subnets/web"))["properties"]["delegations"]
    return shown["properties"]["actions"] != ["mine"]


def peering_is_disconnected(azure):
    peering, spoke = add_peered_networks(azure)
    azure.delete(f"{spoke}/virtualNetworkPeerings/p")
    return azure.get(peering)["properties"]["peeringState"] == "Disconnected"


def peering_is_out_of_sync(azure):
    peering, spoke = add_peered_networks(azure)
    azure.put(spoke, network("10.1.0.0/16", "10.2.0.0/16"))
    return azure.get(peering)["properties"]["peeringSyncLevel"] != "FullyInSync"


STORIES = {
    "arm.template-registers-namespace": provider_is_registered,
    "authorization.role-id-under-subscription": role_id_gains_a_subscription,
    "compute.availability-set-in-capitals": set_name_is_in_capitals,
    "compute.disk-group-in-capitals": disk_group_is_in_capitals,
    "compute.disks-outlive-machine": disk_stays,
    "compute.placement-group-in-capitals": placement_group_is_in_capitals,
    "databricks.prepares-subnets": security_group_gains_rules,
    "deployments.complete-mode-deletes": unlisted_resource_goes,
    "deployments.export-capitalises-types": exported_type_is_capitalised,
    "devices.connection-keys-masked": connection_key_is_masked,
    "identity.recreated-gets-new-principal": principal_changes,
    "keyvault.network-rules-rewritten": address_gains_a_prefix,
    "keyvault.vault-soft-delete": deleted_vault_is_kept,
    "network.delegation-actions": actions_are_replaced,
    "network.peering-disconnects": peering_is_disconnected,
    "network.peering-needs-sync": peering_is_out_of_sync,
}


@pytest.mark.parametrize("rule", STORIES)
def test_a_surprise_comes_from_its_rule(rule):
    assert STORIES[rule](Azure())
    assert not STORIES[rule](Azure(without_rules=[rule]))
    firing.shown_by_its_absence(rule)


def deploy_with_a_false_condition(azure):
    deploy(azure, template(security_group("a", condition=False)))


def deploy_half(azure):
    deploy(
        azure,
        template(security_group("a"), security_group("b-"), security_group("c", dependsOn=["b-"])),
        state="Failed",
    )


@pytest.mark.parametrize(
    ("rule", "story"),
    [
        ("databricks.managed-group", add_workspace),
        ("deployments.failure-keeps-resources", deploy_half),
        ("deployments.false-condition-skips", deploy_with_a_false_condition),
    ],
)
def test_a_fixed_surprise_is_in_the_journal(azure, rule, story):
    story(azure)
    assert rule in {effect.rule for exchange in azure.cloud.journal.since(0) for effect in exchange.effects}
