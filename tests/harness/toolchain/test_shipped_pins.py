"""Whatever ships stays on a tested azurerm, however new the vendor's is."""

from pathlib import Path

import pytest

from azure_harness.terraform.configuration import read_configuration
from azure_harness.terraform.configuration.versions import Version
from azure_harness.toolchain.demand import Demand
from azure_harness.workflows.scenario.loading import load_runs

TOP = Path(__file__).parents[3]
TESTED = {"2.46.0", "2.65.0", "2.99.0", "3.62.1", "4.74.0"}
ON_OFFER = [Version.parse(each) for each in (*TESTED, "4.74.1", "4.75.0", "5.1.0")]
SCENARIOS = sorted(file for home in ("scenarios", "examples") for file in (TOP / home).rglob("scenario.yaml"))
MODULES = sorted(
    {
        file.parent
        for home in ("examples", "tools/bench/modules", "tools/interrupts/project")
        for file in (TOP / home).rglob("*.tf")
        if not any(file.is_relative_to(each.parent) for each in SCENARIOS)
    }
)


def test_every_scenario_and_lab_names_a_tested_version():
    plays = [play for file in SCENARIOS for play in load_runs(file)]
    assert plays
    assert [play.file for play in plays if play.choice.providers.get("azurerm") not in TESTED] == []


@pytest.mark.parametrize("folder", MODULES, ids=lambda folder: str(folder.relative_to(TOP)))
def test_every_module_ends_at_a_tested_version(folder):
    constraints = read_configuration(folder).providers["hashicorp/azurerm"]
    assert str(Demand("azurerm", None, constraints).best(ON_OFFER)) in TESTED
