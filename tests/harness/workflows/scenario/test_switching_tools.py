"""A step's `tools`, with stand-ins from a local channel: only the files and the versions matter here."""

import pytest

from azure_harness.errors import BadInput
from tests.support.channel import local_channel
from tests.support.scenarios import play_steps, told

FILES = {
    "base.txt": "base",
    "azurerm-3/base.txt": "3",
    "azurerm-3/only3.txt": "3",
    "azurerm-3/both.txt": "3",
    "azurerm-4/both.txt": "4",
    "azurerm-4/written.txt": "4",
    "azurerm-4/covered.txt": "4",
    "later/covered.txt": "later",
    "later/azurerm-4/deep/only4.txt": "4",
}


def test_files_follow_the_major_and_a_newcomer_keeps_the_version(tmp_path, monkeypatch):
    steps = """
    - tools: {azurerm: "3.62.1"}
      files: later
      write: {written.txt: mine}
      run: grep . *.txt | xargs
      expect: {output: "base.txt:3 both.txt:3 covered.txt:later only3.txt:3 written.txt:mine"}
    - as: kim
      tools: {azurerm: "4", terraform: "1.9.8"}
      run: grep . *.txt deep/* | xargs
      expect: {output: "base.txt:base both.txt:4 covered.txt:later written.txt:mine deep/only4.txt:4"}
    - {as: lee, terraform: version}
    - {as: me, terraform: version}
    """
    with local_channel(monkeypatch, tmp_path / "cache"):
        result = play_steps(tmp_path / "story", steps, FILES)
    assert result.passed, told(result)
    assert [step.tools for step in result.steps[2:]] == [
        "terraform 1.9.8, azurerm 4.74.0",
        "terraform 1.10.0, azurerm 3.62.1",
    ]


@pytest.mark.parametrize(("tools", "message"), [("{}", "names no version"), ("{az: true}", "'az' belongs")])
def test_a_step_takes_only_versions(tmp_path, tools, message):
    with pytest.raises(BadInput, match=message):
        play_steps(tmp_path, f"- tools: {tools}")
