"""Arms a scenario's faults as its steps say, and requires that each one strikes."""

from collections.abc import Iterator, Mapping

from azure_harness.results import Verdict
from azure_harness.scenario.format import Step
from azure_harness.text.wording import counted
from fake_azure import Cloud, Fault


class StepFaults:
    """A fault that is not among `faults` has been removed from this run, and is passed over."""

    def __init__(self, cloud: Cloud, faults: Mapping[str, Fault]) -> None:
        self._cloud = cloud
        self._faults = faults

    def before(self, step: Step) -> Iterator[str]:
        for name in (*step.arm, *step.faults):
            if name in self._faults:
                self._cloud.faults.arm(name, self._faults[name])
                yield f"arm the fault {name}"

    def after(self, step: Step, *, is_last: bool) -> list[Verdict]:
        names = self._faults if is_last else (*step.faults, *step.disarm)
        return [
            Verdict(
                fault.strikes > 0, f"the fault {name} strikes", f"it struck {counted(fault.strikes, 'time')}"
            )
            for name in names
            for fault in self._cloud.faults.clear(name)
        ]
