"""A team's own rule, from its file to the reports, and Azure's date, which decides whether it holds."""

import json
from pathlib import Path
from textwrap import dedent

import pytest

from tests.support.cli import fakeazure
from tests.support.scenarios import write_scenario

RULES = dedent("""\
    namespace: Microsoft.Network
    rules:
      - name: team.no-tiny-networks
        type: virtualNetworks
        says: A network has <b>at least</b> 256 addresses.
        since: 2024-01-01
        require: self.properties.addressSpace.addressPrefixes.all(each, cidr(each).length <= 24)
        error: {code: NetworkTooSmall, message: "Network {name} is too small."}
        examples:
          refused: {properties.addressSpace.addressPrefixes: [10.0.0.0/25]}
          accepted: {properties.addressSpace.addressPrefixes: [10.0.0.0/24]}
    """)
SCENARIO = """
    title: A tiny network
    cause: team.no-tiny-networks
    as_of: 2024-01-01
    steps:
      - azure: {put: resourceGroups/app, body: {location: eastus}}
      - azure:
          put: resourceGroups/app/providers/Microsoft.Network/virtualNetworks/tiny
          body: {location: eastus, properties: {addressSpace: {addressPrefixes: [10.0.0.0/28]}}}
        expect: {fails: NetworkTooSmall, refused_by: team.no-tiny-networks}
    variants:
      earlier: {as_of: 2023-12-31}
    """
MODULE = """
provider "azurerm" {
  features {}
}
resource "azurerm_resource_group" "app" {
  name     = "app"
  location = "eastus"
}
resource "azurerm_virtual_network" "tiny" {
  name                = "tiny"
  location            = "eastus"
  resource_group_name = azurerm_resource_group.app.name
  address_space       = ["10.0.0.0/28"]
}
"""


@pytest.fixture
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("rules.yaml").write_text(RULES)
    write_scenario(tmp_path / "tiny", SCENARIO)
    return tmp_path


@pytest.mark.parametrize(
    ("old", "new", "status", "words"),
    [
        ("", "", 0, "1 rule: 1 passed, 0 failed"),
        ("<= 24", "<= 25", 1, "The refused example"),
        ("cidr(each)", "cider(each)", 2, "rules.yaml:7"),
        (
            RULES,
            "namespace: Microsoft.Network\ntypes: {widgets: {}}\n",
            2,
            "There are no rules in rules.yaml",
        ),
    ],
    ids=["sound", "wrong", "misspelt", "empty"],
)
def test_rules_test_runs_the_examples(here, old, new, status, words):
    Path("rules.yaml").write_text(RULES.replace(old, new))

    ended = fakeazure("rules", "test", "rules.yaml", cwd=here)

    assert ended.returncode == status
    assert words in ended.stdout + ended.stderr


def test_each_variant_runs_on_its_own_date_and_reports_explain_the_rule(here):
    ended = fakeazure(
        "run", "tiny", "--catalog", "rules.yaml", "--json", "r.json", "--html", "r.html", cwd=here
    )

    base, earlier = json.loads(Path("r.json").read_text())["stories"]
    assert (base["outcome"], earlier["outcome"]) == ("passed", "failed"), ended.stdout
    assert "Refused by rule team.no-tiny-networks: A network has <b>at least</b> 256" in ended.stdout
    assert "256 addresses" in Path("r.html").read_text()
    assert "<b>at least" not in Path("r.html").read_text()


def test_the_command_lines_date_wins(here):
    ended = fakeazure("run", "tiny:earlier", "--catalog", "rules.yaml", "--as-of", "2024-06-01", cwd=here)

    assert ended.returncode == 0, ended.stdout


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ([], "There is no rule 'team.no-tiny-networks'. Give --catalog"),
        (["--as-of", "2024-02-30"], "'2024-02-30' is not a date"),
    ],
)
def test_a_missing_rule_or_a_bad_date_is_bad_input(here, options, words):
    ended = fakeazure("run", "tiny:base", *options, cwd=here)

    assert ended.returncode == 2
    assert words in ended.stdout + ended.stderr


def test_a_bad_date_in_a_scenario_names_its_line(here):
    write_scenario(here / "tiny", SCENARIO.replace("2024-01-01", "last week"))

    ended = fakeazure("run", "tiny", cwd=here)

    assert ended.returncode == 2
    assert "scenario.yaml:3" in ended.stderr
    assert "'last week' is not a date" in ended.stderr


@pytest.mark.e2e
def test_check_and_exec_meet_the_rule_only_from_its_first_day(here):
    (here / "module").mkdir()
    (here / "module/main.tf").write_text(MODULE)
    rules = ("--catalog", str(here / "rules.yaml"))
    apply = ("sh", "-c", "terraform init && terraform apply -auto-approve")

    checked = fakeazure("check", "module", *rules, cwd=here)
    refused = fakeazure("exec", *rules, *apply, cwd=here / "module")
    earlier = fakeazure("exec", *rules, "--as-of", "2023-12-31", *apply, cwd=here / "module")

    assert (checked.returncode, refused.returncode, earlier.returncode) == (1, 1, 0)
    assert "rule team.no-tiny-networks" in checked.stdout
    assert "rule team.no-tiny-networks" in refused.stderr
