"""Takes one example through apply, plan and destroy: three commands, or fewer if one fails."""

import io
import logging
import re
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from azure_harness.errors import BadInput
from azure_harness.results import ActionResult, RequestSummary
from azure_harness.results.listener import Listener
from azure_harness.runtime.environment import Environment, Settings
from azure_harness.terraform.state import State
from azure_harness.toolchain import ToolChoice
from fake_azure import Exchange
from tools.coverage.causes import INVALID, cause_of
from tools.coverage.examples import Example
from tools.coverage.results import Result
from tools.coverage.watchdog import watching

_STEPS = (("apply",), ("plan", "-detailed-exitcode"), ("destroy",))
_SECONDS_PER_COMMAND = 900
_KEPT_EXCHANGES = 60


def run_example(example: Example, version: str, commit: str) -> Result:
    started, result = time.monotonic(), Result(example.name, commit, 0)
    settings = Settings(ToolChoice(providers={"azurerm": version}), timeout=_SECONDS_PER_COMMAND)
    with settings.environment(ToolChoice(), Listener()) as environment:
        try:
            result = _go_round(example, environment, result)
        except BadInput as error:
            result = replace(result, cause=INVALID, detail="does not load", step="apply", error=str(error))
    return replace(result, seconds=round(time.monotonic() - started, 1))


def _go_round(example: Example, environment: Environment, result: Result) -> Result:
    for path, content in example.files.items():
        (environment.folder / path).parent.mkdir(parents=True, exist_ok=True)
        (environment.folder / path).write_bytes(content)
    workspace, journal = (
        environment.sandbox.workspace(environment.folder / example.root),
        environment.cloud.journal,
    )
    for step in _STEPS:
        position = journal.position
        with watching(journal) as alarm, _tracebacks() as tracebacks:
            acted = ActionResult.of_processes(
                step[0], workspace.run(*step, *example.variables, kill_on=alarm)
            )
        if cause := cause_of(acted, journal.since(position), alarm.result() if alarm.done() else None):
            return replace(
                result,
                cause=cause.kind,
                detail=cause.detail,
                step=step[0],
                error=tracebacks.getvalue()[-2000:] or _error_in(acted),
                exchanges=_telling(journal.since(0), cause.exchange),
            )
        if step[0] == "apply":
            result = replace(result, types=types_in(workspace.state()))
    return result


def types_in(state: State) -> list[str]:
    """Data sources do not count, nor does a resource of which there are none."""
    resources = state.raw.get("resources", ())
    return sorted({each["type"] for each in resources if each["mode"] == "managed" and each["instances"]})


@contextmanager
def _tracebacks() -> Iterator[io.StringIO]:
    handler, log = logging.StreamHandler(text := io.StringIO()), logging.getLogger("fake_azure")
    log.addHandler(handler)
    try:
        yield text
    finally:
        log.removeHandler(handler)


def _error_in(acted: ActionResult) -> str:
    if "panic: " in acted.output:
        return "\n".join(acted.output[acted.output.index("panic: ") :].splitlines()[:12])
    if acted.errors:
        return "\n".join(
            re.sub(r"( line \d+), in resource .*", r"\1", error)[:1500] for error in acted.errors[:4]
        )
    if acted.command == "plan" and (changes := acted.output.partition("following actions:")[2]):
        lines = [line for line in changes.splitlines() if re.match(r"  # |\s*[-+~]", line)]
        return "\n".join([line for line in lines if "known after apply" not in line or "forces" in line][:60])
    return "\n".join(acted.output.strip().splitlines()[-4:])


def _telling(history: Sequence[Exchange], blamed: Exchange | None) -> list[tuple[str, str, str]]:
    """The last of each repeated request, in order, ending with those about the resource that is to blame."""
    own = [each for each in history if not re.search("/token$|/metadata/endpoints$|/providers$", each.path)]
    latest = {(each.method, each.host, each.path, each.status, each.query.get("comp")): each for each in own}
    kept = sorted(latest.values(), key=lambda each: each.number)
    if blamed:
        kept.sort(key=lambda each: (each is blamed, each.path.lower() == blamed.path.lower()))
    return [(_line(each), each.request_body, each.response_body) for each in kept[-_KEPT_EXCHANGES:]]


def _line(exchange: Exchange) -> str:
    request = re.sub(
        r"/subscriptions/[^/]+(/resourceGroups/[^/]+(?=/))?", "~", str(RequestSummary.of(exchange))
    )
    query = "&".join(f"{name}={value}" for name, value in exchange.query.items())
    return " ".join(
        filter(None, (f"#{exchange.number}", request, query, exchange.depth, exchange.refused_by))
    )
