GROUPS = "/providers/Microsoft.Management/managementGroups"


def children(azure, name):
    return [one["id"] for one in azure.get(f"{GROUPS}/{name}?$expand=children")["properties"]["children"]]


def test_a_group_starts_under_the_root_and_a_subscription_is_in_one_group(azure):
    for name in ("old", "new"):
        azure.put(f"{GROUPS}/{name}", {})
        azure.put(f"{GROUPS}/{name}{azure.subscription}", None)
    assert children(azure, azure.cloud.identity.tenant_id) == [f"{GROUPS}/new", f"{GROUPS}/old"]
    assert (children(azure, "old"), children(azure, "new")) == ([], [azure.subscription])


def test_the_root_is_listed_once_whether_or_not_it_was_written(azure):
    root = azure.cloud.identity.tenant_id
    azure.put(f"{GROUPS}/platform", {})
    assert sorted(azure.names(GROUPS)) == sorted([root, "platform"])

    azure.put(f"{GROUPS}/{root}", {"properties": {"displayName": "Contoso"}})
    shown = [group["properties"]["displayName"] for group in azure.get(GROUPS)["value"]]
    assert sorted(shown) == ["Contoso", "platform"]
