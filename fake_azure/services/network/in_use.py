"""What cannot be deleted or changed while something else uses it."""

from fake_azure.core.call import Call
from fake_azure.core.evidence import azurerm_issue, issue, source
from fake_azure.core.hooks import Phase, Write, on_delete, on_write
from fake_azure.core.resource import Resource
from fake_azure.core.rules import Confidence, Rule
from fake_azure.services.network import common
from fake_azure.services.network.addresses import is_reserved, prefix_holding, prefixes_of
from fake_azure.services.network.common import QUOTED_WITHOUT_LINK, bad_request
from fake_azure.services.network.private_addresses import allocations
from fake_azure.services.network.references import referenced_id

SUBNET_IN_USE = Rule(
    name="network.subnet-in-use",
    says="A subnet with an IP configuration, a service association link or a network intent policy cannot be "
    "deleted, by itself or through its network.",
    error=bad_request(
        "InUseSubnetCannotBeDeleted",
        "Subnet {name} is in use by {user} and cannot be deleted. In order to delete the subnet, delete all "
        "the resources within the subnet. See aka.ms/deletesubnet.",
    ),
    evidence=(azurerm_issue(6818), azurerm_issue(334), issue("Azure-Samples/jmeter-aci-terraform", 69)),
    confidence=Confidence.REPORTED,
    caveat="That a network's DELETE and an intent policy get this answer, and that a refused PUT changes "
    "nothing, is unverified.",
)
PREFIX_IN_USE = Rule(
    name="network.prefix-in-use",
    says="A subnet's prefixes cannot change so as to leave out an allocated address.",
    error=bad_request(
        "InUsePrefixCannotBeDeleted",
        "IpPrefix {prefix} on Subnet {name} has active allocations and cannot be deleted.",
    ),
    evidence=(azurerm_issue(11211),),
    confidence=Confidence.REPORTED,
    caveat="That a change which keeps every allocated address is allowed is unverified.",
)
SECURITY_GROUP_IN_USE = Rule(
    name="network.security-group-in-use",
    says="A security group cannot be deleted while a subnet or an interface has it.",
    error=bad_request(
        "InUseNetworkSecurityGroupCannotBeDeleted",
        "Network security group {id} cannot be deleted because it is in use by the following resources: "
        "{users}. In order to delete the Network security group, remove the association with the "
        "resource(s). To learn how to do this, see aka.ms/deletensg.",
    ),
    evidence=(issue("pulumi/pulumi-azure-native", 3051), issue("DataBiosphere/terra-workspace-manager", 502)),
    confidence=Confidence.REPORTED,
    caveat="How several ids are joined is unverified.",
)
APPLICATION_GROUP_IN_USE = Rule(
    name="network.application-group-in-use",
    says="An application security group cannot be deleted while a rule or an IP configuration names it.",
    error=bad_request(
        "ApplicationSecurityGroupInUse",
        "Application security group {id} cannot be deleted because it is in use by {users}.",
    ),
    confidence=Confidence.UNVERIFIED,
    caveat="The code and the message are the fake's own.",
)
ROUTE_TABLE_IN_USE = Rule(
    name="network.route-table-in-use",
    says="A route table cannot be deleted while a subnet has it.",
    error=bad_request(
        "InUseRouteTableCannotBeDeleted", "Route table {name} is in use and cannot be deleted."
    ),
    evidence=(
        source(
            "MicrosoftDocs/SupportArticles-docs",
            "support/azure/azure-kubernetes/error-codes/inuseroutetablecannotbedeleted-error.md",
        ),
    ),
    confidence=Confidence.DOCUMENTED,
)
PUBLIC_IP_IN_USE = Rule(
    name="network.public-ip-in-use",
    says="A public IP cannot be deleted while an IP configuration has it.",
    error=bad_request(
        "PublicIPAddressCannotBeDeleted",
        "Public IP address {id} can not be deleted since it is still allocated to resource {user}. In order "
        "to delete the public IP, disassociate/detach the Public IP address from the resource.  To learn "
        "how to do this, see aka.ms/deletepublicip.",
    ),
    evidence=(azurerm_issue(2566), issue("microsoft/AzureTRE", 4355)),
    confidence=Confidence.REPORTED,
)
PUBLIC_IP_HAS_ONE_USER = Rule(
    name="network.public-ip-has-one-user",
    says="A public IP belongs to one IP configuration at a time.",
    error=bad_request(
        "PublicIPAddressInUse",
        "Resource {id} is referencing public IP address {public_ip} that is already allocated to resource "
        "{user}.",
    ),
    confidence=Confidence.REPORTED,
    caveat=f"{QUOTED_WITHOUT_LINK} The status is unverified.",
)
NAT_GATEWAY_IN_USE = Rule(
    name="network.nat-gateway-in-use",
    says="A NAT gateway cannot be deleted while a subnet has it.",
    error=bad_request(
        "CannotDeleteNatGatewayAssociatedToSubnet",
        "NAT gateway {id} is in use by {users} and cannot be deleted.",
    ),
    confidence=Confidence.UNVERIFIED,
    caveat="The code is recalled and the message is the fake's own.",
)

# For each type, its rule and the types whose references hold it.
_PROTECTED = {
    common.SUBNET: (SUBNET_IN_USE, (*common.CONFIGURATIONS, common.FIREWALL, common.INTENT_POLICY)),
    common.SECURITY_GROUP: (SECURITY_GROUP_IN_USE, (common.INTERFACE, common.SUBNET)),
    common.APPLICATION_GROUP: (APPLICATION_GROUP_IN_USE, (common.IP_CONFIGURATION, common.SECURITY_RULE)),
    common.ROUTE_TABLE: (ROUTE_TABLE_IN_USE, (common.SUBNET,)),
    common.PUBLIC_IP: (PUBLIC_IP_IN_USE, (*common.CONFIGURATIONS, common.FIREWALL, common.NAT_GATEWAY)),
    common.NAT_GATEWAY: (NAT_GATEWAY_IN_USE, (common.SUBNET,)),
}


@on_delete(Phase.CROSS_CHECK, *_PROTECTED)
def check_unused(call: Call, resource: Resource) -> None:
    rule, user_types = _PROTECTED[resource.id.type]
    users = [user.id.text for user in call.store.referrers(resource.id) if user.id.type in user_types]
    if users:
        call.refuse(rule, id=resource.id, name=resource.name, user=users[0], users=", ".join(users))


@on_write(Phase.CROSS_CHECK, common.SUBNET)
def check_allocations_still_fit(call: Call, write: Write) -> None:
    subnet, new = write.resource, prefixes_of(write.resource)
    dropped = [old for old in prefixes_of(write.previous) if old not in new] if write.previous else []
    if not dropped:
        return
    for address in allocations(call, subnet.id):
        old, kept = prefix_holding(address, dropped), prefix_holding(address, new)
        if old and (kept is None or is_reserved(address, kept)):
            call.refuse(PREFIX_IN_USE, prefix=old, name=subnet.name)


@on_write(Phase.CROSS_CHECK, *common.CONFIGURATIONS)
def check_public_ip_is_free(call: Call, write: Write) -> None:
    configuration = write.resource
    if public_ip := referenced_id(configuration, "publicIPAddress"):
        for user in common.configurations_using(call, public_ip):
            if user.id != configuration.id:
                call.refuse(PUBLIC_IP_HAS_ONE_USER, id=configuration.id, public_ip=public_ip, user=user.id)
