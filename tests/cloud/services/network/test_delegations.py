import pytest

from tests.support.networks import child, configuration, error_of, interface, subnet

APP_SERVICE = "Microsoft.Web/serverFarms"
SUBNETS = "Microsoft.Network/virtualNetworks/subnets"


def delegated(service, **properties):
    return subnet(delegations=[child("it", serviceName=service, **properties)])


@pytest.mark.parametrize(
    ("service", "sent", "kept"),
    [
        (APP_SERVICE, [], [f"{SUBNETS}/action"]),
        (APP_SERVICE.lower(), [f"{SUBNETS}/join/action"], [f"{SUBNETS}/action"]),
        ("Microsoft.DBforMySQL/serversv2", [], [f"{SUBNETS}/join/action"]),
        ("Microsoft.Apollo/npu", [f"{SUBNETS}/action"], [f"{SUBNETS}/action"]),
    ],
)
def test_azure_chooses_the_actions(azure, web, service, sent, kept):
    azure.put(web, delegated(service, actions=sent))

    assert bool(azure.last.effects) == (sent not in ([], kept))
    assert azure.get(web)["properties"]["delegations"][0]["properties"]["actions"] == kept


def test_an_unknown_service_is_refused(azure, web):
    refusal = azure.refused("network.delegation-service-known", "PUT", web, delegated("Microsoft.Web/sites"))

    assert error_of(refusal).startswith(
        "InvalidServiceNameOnDelegation: The service name Microsoft.Web/sites specified on delegation "
        f"{web}/delegations/it is not valid. Valid value(s) are: "
    )
    assert APP_SERVICE in refusal.error_message


def test_an_interface_and_a_delegation_exclude_each_other(azure, web, nic):
    azure.put(nic, interface(configuration(web)))
    refusal = azure.refused("network.delegation-fixed-while-in-use", "PUT", web, delegated(APP_SERVICE))
    assert f"from [] to [{APP_SERVICE}] because it is being used by the resource {nic}/" in error_of(refusal)

    azure.delete(nic)
    azure.put(web, delegated(APP_SERVICE))
    azure.refused("network.delegated-subnet-takes-no-interface", "PUT", nic, interface(configuration(web)))


def test_an_app_needs_the_delegation_and_then_holds_the_subnet(azure, web):
    plan, app = azure.id("Microsoft.Web/serverfarms/plan"), azure.id("Microsoft.Web/sites/shop")
    azure.put(plan, {"location": "eastus", "sku": {"name": "S1"}})
    body = {"location": "eastus", "properties": {"serverFarmId": plan, "virtualNetworkSubnetId": web}}
    refusal = azure.refused("web.subnet-is-delegated", "PUT", app, body)
    assert refusal.error_message.startswith(
        f"Subnet web in VNET hub is missing a delegation to {APP_SERVICE}."
    )

    azure.put(web, delegated(APP_SERVICE))
    azure.put(app, body)
    link = f"{web}/serviceAssociationLinks/AppServiceLink"
    assert azure.get(web)["properties"]["serviceAssociationLinks"][0]["id"] == link
    assert link in azure.refused("network.link-keeps-delegation", "PUT", web, subnet()).error_message
    assert link in azure.refused("network.subnet-in-use", "DELETE", web).error_message

    azure.delete(app)
    azure.delete(web)
