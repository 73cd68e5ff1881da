"""One run of a subject under one choice of tools, as plain data."""

import time
from collections.abc import Iterable
from dataclasses import asdict, dataclass, replace
from functools import partial

from azure_harness.errors import HarnessError
from azure_harness.results.drawn import random_values
from azure_harness.results.listener import Listener
from azure_harness.results.records import Record
from azure_harness.results.secrets import secrets_of
from azure_harness.runtime.environment import Settings
from azure_harness.workflows.check.inputs import MissingVariables
from azure_harness.workflows.experiments.classify import classify, classify_error
from azure_harness.workflows.experiments.experiment import Experiment, Run, key_of
from azure_harness.workflows.experiments.outcome import WORDS, Outcome
from azure_harness.workflows.experiments.subject import Subject
from azure_harness.workflows.experiments.wire.recording import Recording

_SHORTEST_RANDOM = 3


@dataclass(frozen=True)
class Trial:
    outcome: Outcome
    tools: str | None = None
    """As in "terraform 1.15.5, azurerm 4.74.0". None if Terraform never ran."""
    recording: Recording | None = None
    """For `wire.compare`. None if there was no run, or if the trial is brief."""
    seconds: float = 0

    @property
    def verdict(self) -> str:
        return WORDS[self.outcome.kind]

    @property
    def is_final(self) -> bool:
        return self.outcome.kind != "cannot-run"

    def in_brief(self) -> Record:
        return {"tools": self.tools, "outcome": asdict(self.outcome), "seconds": round(self.seconds, 3)}


def run_trials(
    experiment: Experiment, runs: Iterable[tuple[Subject, str, Settings]], *, brief: bool = False
) -> list[Trial]:
    """Side by side, each under its name. Two runs that are to be repeats of each other need two names.

    `brief` trials have no recording, so that hundreds take little memory.
    """
    keyed = [
        Run(name, key_of(settings, subject.fingerprint, name, brief), partial(_try, subject, settings, brief))
        for subject, name, settings in runs
    ]
    return experiment.run(keyed, Trial)


def _try(subject: Subject, settings: Settings, brief: bool, listener: Listener) -> Trial:
    """The tools are `settings.choice`, over a scenario's own."""
    started = time.monotonic()
    try:
        result = subject.run(settings, listener)
    except MissingVariables:
        raise  # No version would do any better.
    except HarnessError as error:
        return Trial(classify_error(error), seconds=time.monotonic() - started)
    secrets = secrets_of(result)
    drawn = sorted(
        each for each in random_values(result).keys() - secrets.known if len(each) >= _SHORTEST_RANDOM
    )
    outcome = classify(replace(result, steps=list(map(secrets.hide_in_step, result.steps))), drawn)
    return Trial(
        replace(outcome, signature=secrets.mask(outcome.signature), summary=secrets.mask(outcome.summary)),
        tools=result.tools,
        recording=None if brief else Recording.of_run(result),
        seconds=result.seconds,
    )
