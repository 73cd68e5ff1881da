"""How resources stand beside a state."""

from azure_harness.reporting.views.statuses import statuses_view
from tests.support import deployments
from tests.support.azure import Azure
from tests.support.networks import GUARD, HUB, located, network, subnet
from tests.support.stories import state_of


def standings(azure, *held, **options):
    found = statuses_view(azure.cloud.resources(), state_of(*held), **options)
    return {key.rsplit("/", 1)[-1]: each["standing"] for key, each in found.items()}


def test_children_and_what_a_managed_deployment_made_are_not_orphans():
    azure = Azure()
    azure.put(azure.id(HUB), network(subnets=[subnet()]))
    deployments.deploy(azure, deployments.template(deployments.security_group("made")))
    held = [azure.group.upper(), azure.id(HUB)]
    assert standings(azure, *held) == {"rg": "managed", "hub": "managed", "made": "orphaned"}
    assert "made" not in standings(azure, *held, deployments.path(azure))


def test_only_what_the_cloud_would_list_can_be_missing():
    azure, orphans = Azure(), {"orphans": ()}
    azure.put(azure.id(GUARD), located())
    gone = [azure.id(HUB), azure.id(f"{HUB}/subnets/web"), azure.id(f"{GUARD}/securityRules/https")]
    made_up = [
        azure.id(f"{GUARD}/objectId/1"),
        f"{gone[0]}|{azure.id(GUARD)}",
        "https://a.vault.azure.net/secrets/b",
    ]
    assert standings(azure, *gone, *made_up, **orphans) == dict.fromkeys(["hub", "web", "https"], "missing")
    assert standings(azure, made_up[0], once_there=[made_up[0].lower()], **orphans) == {"1": "missing"}
