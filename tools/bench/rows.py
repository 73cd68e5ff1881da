"""What is measured, and each target."""

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from statistics import median

from tools.bench import server
from tools.bench.timing import MODULES, RUNS, Stopwatch, fakeazure, stopwatch, typical_seconds

_SUBNET_DELETION = ("run", "subnet-deletion:base")


@dataclass(frozen=True)
class Figure:
    value: float
    unit: str
    target: float
    working: str
    more_is_better: bool = False

    @property
    def is_met(self) -> bool:
        return self.value >= self.target if self.more_is_better else self.value <= self.target

    def __str__(self) -> str:
        target = f"{'>=' if self.more_is_better else '<='} {self.target:g}"
        verdict = "ok" if self.is_met else "MISS"
        return f"{self.value:7.2f} {self.unit:<3} target {target:<7} {verdict:<5} {self.working}"


@dataclass(frozen=True)
class SpeedUp:
    """A command against itself with --real-time."""

    arguments: tuple[str, str]
    target: float

    def fast_seconds(self) -> float:
        return typical_seconds(*self.arguments)

    def real_seconds(self) -> float:
        return fakeazure(*self.arguments, "--real-time")

    def figure(self, fast: float, real: float) -> Figure:
        working = f"{real:.1f} s in real time / {fast:.2f} s"
        return Figure(real / fast, "x", self.target, working, more_is_better=True)


def _overhead() -> Iterator[Figure]:
    with stopwatch() as watch:
        commands, validate = len(watch.watch(*_SUBNET_DELETION)), watch.validate_seconds(warm=True)
    seconds = typical_seconds(*_SUBNET_DELETION)
    working = f"{seconds:.2f} s / ({commands} commands x {validate:.2f} s for a warm validate)"
    yield Figure(seconds / (commands * validate), "x", 2, working)


def _start_up() -> Iterator[Figure]:
    calls = [("exec", "terraform", "init"), ("check", "."), ("run", ".")]
    with stopwatch() as watch:
        validate = watch.validate_seconds(warm=False)
        for arguments in calls:
            seconds = median(_until_terraform_starts(watch, *arguments) for _ in range(RUNS))
            working = f"{arguments[0]}: {seconds:.2f} s / {validate:.2f} s for a cold validate"
            yield Figure(seconds / validate, "x", 1, working)


def _until_terraform_starts(watch: Stopwatch, *arguments: str) -> float:
    started = time.time()
    return watch.watch(*arguments)[0].started - started


def _server() -> Iterator[Figure]:
    found = server.measure()
    working = f"{found.large_ms:.2f} ms with {server.LARGE:,} / {found.small_ms:.2f} ms with {server.SMALL:,}"
    yield Figure(found.ratio, "x", 1.5, working)
    yield Figure(found.megabytes, "MB", 150, f"resident with {server.LARGE:,} resources")


SPEED_UPS = {
    "network": SpeedUp(("check", str(MODULES / "network")), 15),
    "lock": SpeedUp(("check", str(MODULES / "lock")), 40),
    "foreign-resources": SpeedUp(("run", "group-with-foreign-resources:base"), 40),
}
QUICK_ROWS: dict[str, Callable[[], Iterator[Figure]]] = {
    "overhead": _overhead,
    "start-up": _start_up,
    "server": _server,
}
