"""A whole sweep: the survey, every cell, and the scenarios that are to be saved."""

import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from azure_harness.errors import BadInput
from azure_harness.results.listener import Listener
from azure_harness.runtime.environment import Settings
from azure_harness.workflows.check.inputs import Inputs
from azure_harness.workflows.experiments.experiment import Experiment, Run, key_of
from azure_harness.workflows.experiments.subject import digest_of_files
from azure_harness.workflows.experiments.sweep.bundle import Bundle, bundle_up
from azure_harness.workflows.experiments.sweep.cells import Cell
from azure_harness.workflows.experiments.sweep.outcomes import CellOutcome
from azure_harness.workflows.experiments.sweep.saving import save_cell
from azure_harness.workflows.experiments.sweep.survey import Survey, strike, take_survey

# A fault can leave a provider polling until its own timeout, which may be hours away.
_SECONDS_PER_COMMAND = 600


@dataclass(frozen=True)
class CellResult:
    cell: Cell
    outcome: CellOutcome
    saved: Path | None = None


@dataclass(frozen=True)
class Sweep:
    tools: str
    faults: Sequence[str]
    results: Sequence[CellResult]
    silent: Sequence[str]
    """The chosen resources that send no write."""

    @property
    def rows(self) -> Mapping[tuple[str, int], Sequence[CellResult]]:
        """Each write's results, in the order of `faults`."""
        rows: dict[tuple[str, int], list[CellResult]] = {}
        for each in self.results:
            rows.setdefault((each.cell.write.address, each.cell.write.number), []).append(each)
        return rows


def run_sweep(
    inputs: Inputs,
    resources: Sequence[str],
    faults: Sequence[str],
    settings: Settings,
    experiment: Experiment,
    save_under: Path | None,
) -> Sweep:
    settings = replace(settings, timeout=settings.timeout or _SECONDS_PER_COMMAND)
    if save_under:
        _require_folder(save_under)
    with tempfile.TemporaryDirectory(prefix="fakeazure-") as temporary:
        home = Path(temporary).resolve()
        try:
            bundle = bundle_up(inputs, settings.roles, home / "module")
            survey = take_survey(inputs, bundle, resources, settings, _Progress(experiment), home)
        except BadInput as error:
            raise inputs.located(error) from None
        finally:
            experiment.display.hide_progress()
        results = _strike_all(faults, bundle, survey, settings, experiment)
        if save_under:
            results = [
                replace(each, saved=save_cell(each.cell, each.outcome, bundle, survey, settings, save_under))
                if each.outcome.expectations
                else each
                for each in results
            ]
    return Sweep(survey.tools.describe(), faults, results, survey.silent)


def _strike_all(
    faults: Sequence[str],
    bundle: Bundle,
    survey: Survey,
    settings: Settings,
    experiment: Experiment,
) -> list[CellResult]:
    common = (digest_of_files([bundle.top]), bundle.flags, bundle.preparation, survey.tools.describe())
    cells = [Cell(write, fault) for write in survey.writes for fault in faults]
    runs = [
        Run(cell.name, key_of(settings, common, cell), partial(strike, cell, bundle, survey, settings))
        for cell in cells
    ]
    return list(map(CellResult, cells, experiment.run(runs, CellOutcome)))


def _require_folder(folder: Path) -> None:
    """Before any run, and without making it: it may lie in the module, which is yet to be copied."""
    nearest = next(each for each in (folder.absolute(), *folder.absolute().parents) if each.exists())
    try:
        tempfile.TemporaryFile(dir=nearest).close()
    except OSError as error:
        raise BadInput(f"--save: cannot make scenarios in {folder}: {error.strerror}.") from None


class _Progress(Listener):
    def __init__(self, experiment: Experiment) -> None:
        self._experiment = experiment

    def step_started(self, number: int, name: str) -> None:
        printer = self._experiment.display
        if printer.is_live:
            printer.show_progress(name)
        else:
            printer.aside(name)

    def notice(self, message: str) -> None:
        self._experiment.notice(message)
