"""The rows by name, and those of them that time the command line."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from statistics import median

from tools.bench import big_module, full_cloud, long_run, many_clients
from tools.bench.figure import Figure
from tools.bench.timing import MODULES, fakeazure, stopwatch, typical_seconds

_SUBNET_DELETION = ("run", "subnet-deletion:base")
_PAIRS = 15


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
        commands, validate = len(watch.watch(*_SUBNET_DELETION)), watch.warm_validate_seconds()
    seconds = typical_seconds(*_SUBNET_DELETION)
    working = f"{seconds:.2f} s / ({commands} commands x {validate:.2f} s for a warm validate)"
    yield Figure(seconds / (commands * validate), "x", 2, working)


def _confinement() -> Iterator[Figure]:
    check = ("check", str(MODULES / "network"))
    pairs = [(fakeazure(*check), fakeazure(*check, "--unconfined")) for _ in range(_PAIRS)]
    confined, free = map(median, zip(*pairs, strict=True))
    yield Figure(confined / free, "x", 1.05, f"{confined:.2f} s / {free:.2f} s with --unconfined")


SPEED_UPS = {
    "network": SpeedUp(("check", str(MODULES / "network")), 15),
    "lock": SpeedUp(("check", str(MODULES / "lock")), 40),
    "foreign-resources": SpeedUp(("run", "group-with-foreign-resources:base"), 40),
}
ROWS: dict[str, Callable[[], Iterable[Figure]]] = {
    "overhead": _overhead,
    "confinement": _confinement,
    "server": full_cloud.figures,
    "modules": big_module.figures,
    "clients": many_clients.figures,
    "million": partial(long_run.figures, proxied_one_in=20),
    "million-proxied": partial(long_run.figures, proxied_one_in=1),
}
ONLY_IF_NAMED = {"million-proxied"}
