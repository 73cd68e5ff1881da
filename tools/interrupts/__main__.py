"""Ends the harness in every way, at chosen moments. Fails if anything is left running."""

import argparse
import re
import sys
import textwrap
from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import product

from azure_harness.errors import HarnessError
from azure_harness.results.listener import Watcher
from azure_harness.runtime.jobs import Send, run_jobs
from tools.interrupts.cases import COMMANDS, ENDINGS, Case, Result
from tools.interrupts.moments import MID_APPLY, MOMENTS, WHILE_STARTING

_ROW = "{:<9} {:<14} {:<12} {:>4}  {:<5} {}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--commands", nargs="+", choices=COMMANDS, default=list(COMMANDS))
    parser.add_argument("--endings", nargs="+", choices=ENDINGS, default=list(ENDINGS))
    parser.add_argument(
        "--moments", nargs="+", choices=MOMENTS, help="by default, two in turn for each ending"
    )
    parser.add_argument("--jobs", type=int, help="as cores and memory allow by default")
    arguments = parser.parse_args()
    cases = _choose(arguments.commands, arguments.endings, arguments.moments)
    if not cases:
        parser.error("these commands cannot end that way at those moments")
    print(_ROW.format("Command", "Ending", "Moment", "Exit", "Held", "Left in TMPDIR"), flush=True)
    table = _Table(cases)
    run_jobs([partial(_play, case) for case in cases], arguments.jobs, table)
    print(f"\n{len(cases)} cases, {table.failed} failed. {table.untidy} left temporary files.")
    return int(table.failed > 0)


def _choose(commands: Sequence[str], endings: Sequence[str], moments: Sequence[str] | None) -> list[Case]:
    cases = []
    for command, ending in product(commands, endings):
        turn = list(COMMANDS).index(command) + list(ENDINGS).index(ending)
        in_turn = [list(kind)[turn % len(kind)] for kind in (WHILE_STARTING, MID_APPLY)]
        cases += [Case(command, ending, moment) for moment in moments or in_turn]
    return [case for case in cases if case.is_possible]


def _play(case: Case, _send: Send) -> Result:
    return case.play()


class _Table(Watcher):
    def __init__(self, cases: Sequence[Case]) -> None:
        self.failed = self.untidy = 0
        self._cases = cases

    def ended(self, index: int, outcome: Result | HarnessError) -> None:
        case = self._cases[index]
        result = outcome if isinstance(outcome, Result) else Result(None, [str(outcome)], [], "")
        self.failed += bool(result.faults)
        self.untidy += bool(result.leftovers)
        kinds = Counter(re.sub(r"(?<=-)\w{8}$|\d+$", "*", name) for name in result.leftovers)
        left = ", ".join(f"{count} {kind}" for kind, count in kinds.items())
        status, held = "-" if result.status is None else result.status, "NO" if result.faults else "yes"
        print(_ROW.format(case.command, case.ending, case.moment, status, held, left).rstrip(), flush=True)
        if result.faults:
            print(textwrap.indent("\n".join(result.faults), "  ! "))
            print(textwrap.indent(result.output, "    "), flush=True)


if __name__ == "__main__":
    sys.exit(main())
