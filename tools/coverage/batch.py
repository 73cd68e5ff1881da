"""Runs many examples, each in a fork of a process that has imported everything."""

import gc
import time
from collections.abc import Sequence
from functools import partial
from typing import Any

from filelock import FileLock

from azure_harness.errors import HarnessError
from azure_harness.results.listener import Watcher
from azure_harness.runtime.jobs import Send, run_jobs
from azure_harness.runtime.launching.launch import require_available
from azure_harness.toolchain import ToolChoice
from fake_azure import all_rules
from tools.coverage.examples import Example
from tools.coverage.report import headline
from tools.coverage.results import Results
from tools.coverage.running import run_example


def run_all(
    examples: Sequence[Example], version: str, commit: str, results: Results, jobs: int | None
) -> list[HarnessError]:
    """Returns what kept examples from running at all. Those get no result, so the next run tries them."""
    require_available(ToolChoice(providers={"azurerm": version}), print)
    all_rules()  # imports every service
    gc.freeze()
    began = time.time()

    def run(example: Example, _: Send) -> str:
        file = results.file(example.name)
        with FileLock(file.with_suffix(".lock")):
            if file.exists() and file.stat().st_mtime > began and (result := results.get(example.name)):
                return f"{headline(result)} (from another run)"
            results.put(result := run_example(example, version, commit))
        return headline(result)

    class Progress(Watcher):
        def ended(self, index: int, outcome: Any) -> None:
            is_fault = isinstance(outcome, HarnessError)
            print(f"{examples[index].name} did not run: {outcome}" if is_fault else outcome, flush=True)

    outcomes = run_jobs([partial(run, example) for example in examples], jobs, Progress())
    return [outcome for outcome in outcomes if isinstance(outcome, HarnessError)]
