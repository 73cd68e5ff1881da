"""What each resource costs `check`, with all four reports, in a module of 1,000 against one of 100.

The server is a thread of the `fakeazure` process, and its time is that thread's. The harness's is the main
thread's, which reads plans and writes reports. Neither includes Terraform or the provider. Memory is the peak
of the whole process, so it overstates the server's. The peak at 100 includes a burst of idle TLS connections,
which flatters the ratio for memory.
"""

import json
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from tools.bench.figure import Figure
from tools.bench.timing import MODULES, RUNS, fakeazure

_RESOURCES_IN_A_WORKLOAD = 20
_BASELINE, _SMALL, _LARGE = 20, 100, 1_000
_TARGET = 1.25  # Linear growth gives 1 and noise, and growth by the square gives 8.5.
_MEASURES = {
    "server": ("the server's CPU time", "s"),
    "harness": ("the harness's CPU time", "s"),
    "megabytes": ("the peak memory of both", "MB"),
}


def figures() -> Iterator[Figure]:
    """The baseline has every type, so taking it away takes away all that is paid once."""
    base, small, large = _typical_check(_BASELINE), _typical_check(_SMALL), _check(_LARGE)
    for measure, (name, unit) in _MEASURES.items():
        each_of_small = (small[measure] - base[measure]) / (_SMALL - _BASELINE)
        each_of_large = (large[measure] - base[measure]) / (_LARGE - _BASELINE)
        amounts = ", ".join(f"{used[measure]:.1f}" for used in (base, small, large))
        working = f"{name}: {amounts} {unit} for {_BASELINE}, {_SMALL} and {_LARGE:,} resources"
        if measure == "server":
            working += f", in checks of {base['wall']:.0f}, {small['wall']:.0f} and {large['wall']:.0f} s"
        ratio = each_of_large / each_of_small if each_of_small > 0 else float("inf")
        yield Figure(ratio, "x", _TARGET, working)


def _typical_check(resources: int) -> dict[str, float]:
    """The small runs differ by little, so the noise of one would decide the ratio."""
    runs = [_check(resources) for _ in range(RUNS)]
    return {measure: median(run[measure] for run in runs) for measure in runs[0]}


def _check(resources: int) -> dict[str, float]:
    with tempfile.TemporaryDirectory(prefix="fakeazure-bench-") as folder:
        usage, size = Path(folder, "usage"), f"--var=workloads={resources // _RESOURCES_IN_A_WORKLOAD}"
        reports = [f"--{kind}={folder}/report.{kind}" for kind in ("json", "junit", "html", "har")]
        program = ("tools.bench.probe", str(usage))
        wall = fakeazure("check", str(MODULES / "estate"), size, *reports, program=program)
        return {"wall": wall, **json.loads(usage.read_text())}
