"""Which instance of a state answers for which resource."""

from azure_harness.terraform.state import Instance, State

GROUP = "/subscriptions/0/resourceGroups/Shop"


def test_an_owner_is_known_by_resource_managers_id_and_is_no_association_or_data_source():
    instances = [
        Instance("group", {"id": f"{GROUP}/"}, False),
        Instance(
            "container", {"id": "https://a.blob.core.windows.net/c", "resource_manager_id": "/C"}, False
        ),
        Instance("association", {"id": "/card|/security-group"}, False),
        Instance("data", {"id": "/read"}, False, is_managed=False),
    ]
    state = State(instances={each.address: each for each in instances})
    owners = {key: each.address for key, each in state.owners.items()}
    assert owners == {GROUP.lower(): "group", "/c": "container"}
    assert state.instances["association"].resource_id == "/card"
