import pytest

from azure_harness.errors import BadInput
from azure_harness.terraform.state import State
from azure_harness.workflows.experiments.sweep.cells import (
    Cell,
    chosen_addresses,
    chosen_faults,
    in_order,
    writes_in,
)
from fake_azure import Change, Exchange, Fault

ACCOUNT = "/subscriptions/s/resourceGroups/g/providers/Microsoft.Storage/storageAccounts/media81c2"
ADDRESSES = ["a.main", "a.main_two", 'b.tier["x.y"]', 'b.tier["z"]', "module.net[0].c.hub"]


def sent(method, path, host="management.azure.com", status=200, **more):
    return Exchange(number=1, method=method, host=host, path=path, query={}, status=status, **more)


def resource(name, *needs, keys=(None,), mode="managed", **more):
    instances = [{"dependencies": needs} | ({} if key is None else {"index_key": key}) for key in keys]
    return {"mode": mode, "type": "t", "name": name, "instances": instances, **more}


def test_the_order_follows_dependencies_and_then_addresses():
    resources = [
        resource("a", "module.m.t.y", "data.t.look", "t.z"),
        resource("look", "t.z", mode="data"),
        resource("y", "t.z", keys=("q", "p"), module="module.m[0]"),
        resource("z"),
    ]
    expected = ["t.z", 'module.m[0].t.y["p"]', 'module.m[0].t.y["q"]', "t.a"]
    assert in_order(State.from_json({"resources": resources})) == expected
    assert in_order(State.from_json({"resources": resources[::-1]})) == expected


def test_a_write_is_picked_without_a_name_and_counts_the_refused_before_it():
    change = (Change("updated", ACCOUNT, "Microsoft.Storage/storageAccounts"),)
    exchanges = [
        sent("GET", ACCOUNT, status=404),
        sent("PUT", ACCOUNT, status=409),
        sent("PUT", ACCOUNT),
        sent("PUT", ACCOUNT),
        sent("POST", f"{ACCOUNT}/listKeys"),
        sent("POST", f"{ACCOUNT}/regenerateKey", changes=change),
        sent("PUT", "/photos", host="media81c2.blob.core.windows.net"),
        sent("PUT", "/secrets/db", host="kv81c2.vault.azure.net"),
    ]
    writes = writes_in("t.a", exchanges)
    assert [each.request for each in writes] == [
        "PUT storageAccounts",
        "PUT storageAccounts #2",
        "POST storageAccounts/regenerateKey",
        "PUT *.blob.core.windows.net",
        "PUT *.vault.azure.net",
    ]
    assert "81c2" not in repr(writes)
    assert [bool(Cell(each, "failed").obstacle) for each in writes] == [False, False, False, True, True]
    assert Fault.model_validate(Cell(writes[0], "lost").faults()["lost"]).match.occurrence == 2


@pytest.mark.parametrize(
    ("patterns", "chosen"),
    [
        ([], ADDRESSES),
        (["a.main"], ["a.main"]),
        (["b.tier"], ADDRESSES[2:4]),
        (['b.tier["z"]', "a"], ["a.main", "a.main_two", 'b.tier["z"]']),
        (["module.net.c.hub"], ADDRESSES[4:]),
        (["*.hub"], ADDRESSES[4:]),
    ],
)
def test_narrowing_to_resources(patterns, chosen):
    assert chosen_addresses(ADDRESSES, patterns) == chosen


def test_a_misspelt_resource_or_fault_is_bad_input():
    assert chosen_faults(["killed,refused"]) == ["refused", "killed"]
    with pytest.raises(BadInput, match="Did you mean 'killed'"):
        chosen_faults(["kill"])
    with pytest.raises(BadInput, match=r"Did you mean 'a\.main'"):
        chosen_addresses(ADDRESSES, ["a.mian"])
