"""One run of a subject under one choice of tools, as plain data."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from functools import partial
from typing import Self

from azure_harness.check.inputs import MissingVariables
from azure_harness.errors import HarnessError
from azure_harness.experiments.cells import Cell, Experiment
from azure_harness.experiments.classify import classify, classify_error
from azure_harness.experiments.outcome import WORDS, Outcome
from azure_harness.experiments.resume import key_of
from azure_harness.experiments.subject import Subject
from azure_harness.reports.records import Record
from azure_harness.results import RunResult
from azure_harness.sandbox.journal_file import exchange_from_json
from azure_harness.staging import Listener, Settings
from azure_harness.views.secrets import Secrets
from fake_azure import Exchange

_RANDOM_ATTRIBUTES = ("result", "id", "hex", "dec", "b64_url", "b64_std")
_SHORTEST_RANDOM = 3


@dataclass(frozen=True)
class Trial:
    outcome: Outcome
    tools: str | None = None
    """As in "terraform 1.15.5, azurerm 4.74.0". None if Terraform never ran."""
    exchanges: Sequence[Exchange] = ()
    random_values: Sequence[str] = ()
    """What the `random_*` resources drew, which differs from run to run."""
    seconds: float = 0

    def to_json(self) -> Record:
        return asdict(self)

    def in_brief(self) -> Record:
        return {"tools": self.tools, "outcome": asdict(self.outcome), "seconds": round(self.seconds, 3)}

    @classmethod
    def from_json(cls, record: Record) -> Self:
        exchanges = [exchange_from_json(each) for each in record["exchanges"]]
        return cls(**record | {"outcome": Outcome(**record["outcome"]), "exchanges": exchanges})


def run_trial(subject: Subject, settings: Settings, listener: Listener | None = None) -> Trial:
    """The tools are `settings.choice`, over a scenario's own."""
    started = time.monotonic()
    try:
        result = subject.run(settings, listener or Listener())
    except MissingVariables:
        raise  # No version would do any better.
    except HarnessError as error:
        return Trial(classify_error(error), seconds=time.monotonic() - started)
    secrets = Secrets(*(step.state for step in result.steps))
    secrets.learn(result.sensitive_values)
    drawn = sorted(set(_random_values(result)) - secrets.known)
    outcome = classify(result, drawn)
    return Trial(
        replace(outcome, signature=secrets.mask(outcome.signature), summary=secrets.mask(outcome.summary)),
        tools=next((step.tools for step in result.steps if step.tools), None),
        exchanges=[_masked(exchange, secrets) for exchange in result.exchanges],
        random_values=drawn,
        seconds=result.seconds,
    )


def run_trials(
    experiment: Experiment, subject: Subject, runs: Sequence[tuple[str, Settings]], *, brief: bool = False
) -> list[Trial]:
    """Side by side, each under its name. Two runs that are to be repeats of each other need two names.

    `brief` trials have no exchanges, so that hundreds take little memory.
    """
    cells = [
        Cell(
            name,
            key_of(settings, subject.fingerprint, name, brief),
            partial(_recorded, subject, settings, brief),
            tell=lambda record: WORDS[record["outcome"]["kind"]],
            is_final=lambda record: record["outcome"]["kind"] != "cannot-run",
        )
        for name, settings in runs
    ]
    return [Trial.from_json(record) for record in experiment.run(cells)]


def _recorded(subject: Subject, settings: Settings, brief: bool, listener: Listener) -> Record:
    trial = run_trial(subject, settings, listener)
    return (replace(trial, exchanges=()) if brief else trial).to_json()


def _random_values(result: RunResult) -> Iterator[str]:
    for step in result.steps:
        for resource in step.state.raw.get("resources") or ():
            for instance in resource["instances"] if resource["type"].startswith("random_") else ():
                values = map((instance.get("attributes") or {}).get, _RANDOM_ATTRIBUTES)
                texts = (str(each) for each in values if isinstance(each, str | int) and each != "none")
                yield from (text for text in texts if len(text) >= _SHORTEST_RANDOM)


def _masked(exchange: Exchange, secrets: Secrets) -> Exchange:
    return replace(
        exchange,
        path=secrets.hide(exchange.path),
        request_body=secrets.hide(exchange.request_body),
        response_body=secrets.hide(exchange.response_body),
        error_message=exchange.error_message and secrets.hide(exchange.error_message),
    )
