"""`fakeazure diff`, and the HAR files that it reads."""

import json
from datetime import datetime

import pytest

from azure_harness.errors import BadInput
from azure_harness.workflows.experiments.diff import read_pairs
from azure_harness.workflows.experiments.wire.comparing import compare
from fake_azure import Cloud
from fake_azure.transport.control.api import export_journal
from tests.support.cli import fakeazure
from tests.support.trees import write_tree

SCENARIO = """\
title: A server
vars: {word: hunter4}
steps:
  - azure: {put: resourceGroups/shop, body: {location: eastus, tags: {tier: TIER, word: hunter4}}}
  - name: Add a server
    azure:
      put: resourceGroups/shop/providers/Microsoft.Sql/servers/db?api-version=2021-11-01
      body: {location: eastus, properties: {administratorLogin: me, administratorLoginPassword: hunter2-X}}
  - state_storage: {account: shopstate}
  - azure:
      put: https://shopstate.blob.core.windows.net/tfstate/a b.tfstate
      headers: {x-ms-blob-type: BlockBlob}
      body: '{"terraform_version": "1.15.5", "lineage": "TIER", "plain": "hunter3"}'
"""
SENSITIVE = 'variable "word" {\n  sensitive = true\n}\n'
NETWORK = """\
provider "azurerm" {
  features {}
}
resource "random_pet" "name" {}
resource "azurerm_resource_group" "main" {
  name     = random_pet.name.id
  location = "westeurope"
}
resource "azurerm_virtual_network" "main" {
  name                = "hub"
  location            = "westeurope"
  resource_group_name = azurerm_resource_group.main.name
  address_space       = ["10.0.0.0/16"]
}
resource "azurerm_subnet" "web" {
  name                 = "web"
  resource_group_name  = azurerm_resource_group.main.name
  virtual_network_name = azurerm_virtual_network.main.name
  address_prefixes     = ["10.0.1.0/24"]
}
resource "azurerm_network_security_group" "main" {
  name                = "rules"
  location            = "westeurope"
  resource_group_name = azurerm_resource_group.main.name
}
resource "azurerm_subnet_network_security_group_association" "web" {
  subnet_id                 = azurerm_subnet.web.id
  network_security_group_id = azurerm_network_security_group.main.id
}
"""


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    top = tmp_path_factory.mktemp("runs")
    for tier in ("gold", "iron"):
        write_tree(
            top, {f"{tier}/scenario.yaml": SCENARIO.replace("TIER", tier), f"{tier}/main.tf": SENSITIVE}
        )
        result = fakeazure("run", tier, "--json", f"{tier}.json", "--har", f"{tier}.har", cwd=top)
        assert result.returncode == 0, result.stdout + result.stderr
    write_tree(
        top, {"foreign.har": '{"log": {"entries": []}}', "later.json": '{"format": 2}', "cut.json": "{"}
    )
    return top


def test_a_har_has_what_its_format_requires_and_no_secret(saved):
    text = (saved / "gold.har").read_text()
    log = json.loads(text)["log"]
    moments = [datetime.fromisoformat(entry["startedDateTime"]) for entry in log["entries"]]
    common = {"httpVersion", "cookies", "headers", "headersSize", "bodySize"}

    assert (log["version"], log["creator"]["name"]) == ("1.2", "fakeazure")
    assert log["pages"][1]["title"] == "gold: 2. Add a server"
    assert moments == sorted(set(moments))
    for entry in log["entries"]:
        assert entry["pageref"] in {page["id"] for page in log["pages"]}
        assert entry["time"] == sum(entry["timings"][each] for each in ("send", "wait", "receive"))
        assert entry["request"].keys() >= {"method", "url", "queryString", *common}
        assert entry["response"].keys() >= {"status", "statusText", "content", "redirectURL", *common}
    assert log["entries"][-1]["request"]["url"].endswith(".blob.core.windows.net/tfstate/a%20b.tfstate")
    assert "administratorLoginPassword" in text
    assert "hunter" not in text


def test_the_same_run_makes_the_same_har(saved):
    fakeazure("run", "gold", "--har", "again.har", cwd=saved)

    assert (saved / "again.har").read_bytes() == (saved / "gold.har").read_bytes()


def test_a_report_and_a_har_of_one_run_are_alike(saved):
    result = fakeazure("diff", "gold.json", "gold.har", cwd=saved)

    assert (result.returncode, result.stdout.splitlines()[-1]) == (0, "No differences on the wire.")


def test_the_journal_of_a_served_cloud_can_be_compared(tmp_path):
    for location in ("eastus", "westus"):
        cloud = Cloud()
        cloud.arm(
            "PUT", f"/subscriptions/{cloud.identity.subscription_id}/resourceGroups/a", {"location": location}
        )
        (tmp_path / location).write_text(json.dumps(export_journal(cloud.journal, {})))

    ((_, one, other),) = read_pairs(tmp_path / "eastus", tmp_path / "westus")

    assert [field.field for call in compare(one, other).calls for field in call.fields] == ["location"]


def test_stories_are_paired_by_name_and_a_missing_one_shows(saved, tmp_path):
    gold, iron = (json.loads((saved / f"{tier}.json").read_text()) for tier in ("gold", "iron"))
    (tmp_path / "both.json").write_text(json.dumps(gold | {"stories": iron["stories"] + gold["stories"]}))

    pairs = read_pairs(tmp_path / "both.json", saved / "gold.json")

    assert {name: compare(*runs).is_empty for name, *runs in pairs} == {"gold": True, "iron": False}


@pytest.mark.parametrize("sides", [("gold.har", "iron.json"), ("gold", "iron")])
def test_a_difference_is_exit_1(saved, sides):
    result = fakeazure("diff", *sides, "--json", "out.json", cwd=saved, env={"XDG_STATE_HOME": saved})
    (diff,) = json.loads((saved / "out.json").read_text())["diffs"]

    assert result.returncode == 1
    assert '~ tags.tier: "gold" -> "iron"' in result.stdout
    assert [field["field"] for call in diff["calls"] for field in call["fields"]] == ["tags.tier"]


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("absent.json", "Cannot read"),
        ("cut.json", "is not JSON"),
        ("foreign.har", "is not a --json report"),
        ("later.json", "from a later fakeazure"),
    ],
)
def test_a_file_that_is_no_saved_run_is_refused(saved, name, message):
    with pytest.raises(BadInput, match=message):
        read_pairs(saved / "gold.json", saved / name)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("gold.json iron.json --json iron.json", "would be overwritten"),
        ("gold", "nothing to compare it with"),
    ],
)
def test_bad_input_is_named(saved, words, message):
    result = fakeazure("diff", *words.split(), cwd=saved)

    assert result.returncode == 2
    assert message in result.stderr


@pytest.mark.e2e
def test_two_providers_differ_in_api_versions_and_updates(tmp_path):
    write_tree(tmp_path, {"network/main.tf": NETWORK})
    versions = ["--terraform", "1.15.5", "--azurerm", "3.62.1", "--azurerm", "4.74.0"]

    result = fakeazure("diff", "network", *versions, "--json", "out.json", cwd=tmp_path)

    assert result.returncode == 1, result.stderr
    (diff,) = json.loads((tmp_path / "out.json").read_text())["diffs"]
    subnets = "Microsoft.Network/virtualNetworks/subnets"
    assert {"kind": subnets, "before": ["2022-07-01"], "after": ["2025-01-01"]} in diff["api_versions"]
    # The group's random name is in every path, so each call has found its partner.
    assert {call["change"] for call in diff["calls"]} == {"changed"}
    (update,) = (call for call in diff["calls"] if call["purpose"] == "update")
    assert update["kind"] == subnets
    assert "properties.defaultOutboundAccess" in [field["field"] for field in update["fields"]]
