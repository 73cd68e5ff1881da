"""What a shipped scenario owes beyond holding. The pytest plugin runs them, straight from scenarios/."""

import pytest

from azure_harness.workflows.scenario.library import select_runs
from azure_harness.workflows.scenario.shipped import shipped_scenarios


@pytest.mark.parametrize("play", select_runs(), ids=lambda play: play.name)
def test_it_pins_its_tools_and_is_named_in_the_readme(play):
    assert play.choice.version
    assert "azurerm" in play.choice.providers
    readme = (shipped_scenarios()[play.scenario] / "README.md").read_text()
    assert play.variant == "base" or play.variant in readme
