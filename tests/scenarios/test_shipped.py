"""Every shipped scenario holds with real Terraform, and fails without the rule or fault that it blames."""

import pytest

from azure_harness.scenario.library import select_plays, shipped_scenarios
from azure_harness.scenario.runner import run_play
from azure_harness.staging import Settings
from tests.support.scenarios import told

PLAYS = select_plays()
# One variant for each cause that a scenario names: the first, which is the base if that names it.
BLAMING = {(play.scenario, play.cause): play for play in reversed(PLAYS) if play.cause}


def name_of(play):
    return play.name


@pytest.mark.e2e
@pytest.mark.parametrize("play", PLAYS, ids=name_of)
def test_it_holds(play):
    result = run_play(play)
    assert result.passed, told(result)
    assert [each.path for each in result.exchanges if each.not_modelled] == []


@pytest.mark.e2e
@pytest.mark.parametrize("play", BLAMING.values(), ids=name_of)
def test_it_fails_without_its_cause(play):
    result = run_play(play, Settings(without_rules=[play.cause]))
    assert not result.passed, told(result)


@pytest.mark.parametrize("play", PLAYS, ids=name_of)
def test_it_pins_its_tools_and_is_named_in_the_readme(play):
    assert play.choice.version
    assert "azurerm" in play.choice.providers
    readme = (shipped_scenarios()[play.scenario] / "README.md").read_text()
    assert play.variant == "base" or play.variant in readme
