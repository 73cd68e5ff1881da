"""A scenario file as tests: one for each variant, with the story as the failure."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import pytest

from azure_harness.errors import HarnessError
from azure_harness.reports.narrator import Doing, Message, Narrator
from azure_harness.reports.story import Line, tell_ending
from azure_harness.results import RunResult
from azure_harness.scenario.loading import Play, load_plays
from azure_harness.scenario.runner import run_play
from azure_harness.testing.fixtures import plain_errors, refuse_gaps_if_strict
from azure_harness.testing.judging import as_text
from azure_harness.testing.options import SCENARIO_FAULTS, settings_for, tool_choices
from azure_harness.testing.secrecy import keep_secret
from azure_harness.toolchain import ToolChoice


class ScenarioFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        try:
            plays = load_plays(self.path)
        except HarnessError as error:
            raise self.CollectError(as_text(str(error).splitlines())) from None
        self.config.stash.setdefault(SCENARIO_FAULTS, set()).update(plays[0].faults)
        # One variant proves each cause: the first that names it.
        blaming = {play.cause: play for play in reversed(plays) if play.cause}
        for play in plays:
            for tools, choice in tool_choices(self.config, {}).items():
                name = play.variant + (f"[{tools}]" if tools else "")
                yield Variant.from_parent(self, name=name, play=play, choice=choice)
                if self.config.getoption("fakeazure_causes") and blaming.get(play.cause or "") is play:
                    yield Cause.from_parent(self, name=f"without-cause-{name}", play=play, choice=choice)


class Variant(pytest.Item):
    def __init__(self, *, play: Play, choice: ToolChoice, **rest: Any) -> None:
        super().__init__(**rest)
        self.add_marker("fakeazure")
        self.extra_keyword_matches.update(play.tags)
        self._play = play
        self._choice = choice
        self._story: list[Line] = []

    def runtest(self) -> None:
        result = self._run()
        if not result.passed:
            self._fail()
        refuse_gaps_if_strict(self.config, result.exchanges)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, self._play.step_lines[0] - 1, f"scenario {self._play.scenario}: {self.name}"

    def _run(self, *rules_off: str) -> RunResult:
        self._story = [Line(f"{self._play.name}: {self._play.title}")]
        with plain_errors():
            settings = settings_for(self, self._choice, self._play.faults)
            settings = replace(settings, without_rules=[*settings.without_rules, *rules_off])
            narrator = Narrator(self._hear)
            result = run_play(self._play, settings, narrator)
        keep_secret(self, narrator.secrets)
        self._story += tell_ending(result)
        if not result.passed:
            self._story.append(Line(f"{self.location[0]}:{self._play.step_lines[len(result.steps) - 1]}"))
        return result

    def _hear(self, message: Message) -> None:
        if not isinstance(message, Doing):
            self._story += message

    def _fail(self, *heading: str) -> None:
        pytest.fail(as_text([*heading, *(line.text for line in self._story)]), pytrace=False)


class Cause(Variant):
    def runtest(self) -> None:
        cause = self._play.cause or ""
        result = self._run(cause)
        if result.passed:
            self._fail(f"It holds without {cause}, so that is not its cause.")
        if any(step.acted and step.acted.timed_out for step in result.steps):
            self._fail(f"It timed out without {cause}, which proves nothing.")
