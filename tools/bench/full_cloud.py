"""The server's CPU time for one request with 10,000 resources stored, against 1,000, and its memory.

Requests go through the TLS proxy, with saving on.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count, islice
from typing import NamedTuple

from tools.bench.figure import Figure
from tools.bench.serving import Served, served
from tools.bench.workloads import Workload, add_group, web_workload
from tools.client import Client, Tunnels

_SMALL, _LARGE = 1_000, 10_000
_ROUNDS = 40


class _Comparison(NamedTuple):
    small_ms: float
    large_ms: float
    megabytes: float

    @property
    def ratio(self) -> float:
        return self.large_ms / self.small_ms


def figures() -> Iterator[Figure]:
    """Each is from the worse of two layouts: many small groups, or one big one."""
    layouts = [_compare(one_group=False), _compare(one_group=True)]
    worse = max(layouts, key=lambda each: each.ratio)
    working = f"{worse.large_ms:.2f} ms with {_LARGE:,} / {worse.small_ms:.2f} ms with {_SMALL:,}"
    yield Figure(worse.ratio, "x", 1.5, working)
    yield Figure(max(each.megabytes for each in layouts), "MB", 150, f"resident with {_LARGE:,} resources")


class _FilledCloud:
    def __init__(self, server: Served, client: Client, resources: int, *, one_group: bool) -> None:
        self.server, self._client, self._one_group = server, client, one_group
        self._numbers = count()
        self._seconds, self._requests = 0.0, 0
        self._listed = add_group(client, "listed")
        endless = (item for _ in count() for item in self._next_workload())
        for path, body in (*web_workload(self._listed, "listed"), *islice(endless, resources)):
            client.arm("PUT", path, body)

    def run_round(self) -> None:
        """Make, read, list and delete one workload."""
        client, workload = self._client, self._next_workload()
        started, _ = self.server.usage()
        for path, body in workload:
            client.arm("PUT", path, body)
            client.arm("GET", path)
        client.arm("GET", f"{self._listed}/resources")
        for path, _body in reversed(workload):
            client.arm("DELETE", path)
        self._seconds += self.server.usage()[0] - started
        self._requests += 3 * len(workload) + 1

    @property
    def milliseconds(self) -> float:
        return 1000 * self._seconds / self._requests

    def _next_workload(self) -> Workload:
        name = f"load{next(self._numbers)}"
        return web_workload(add_group(self._client, "big" if self._one_group else name), name)


def _compare(*, one_group: bool) -> _Comparison:
    with _filled(_SMALL, one_group=one_group) as small, _filled(_LARGE, one_group=one_group) as large:
        for _ in range(_ROUNDS):  # By turns, so that a busy spell of the machine falls on both.
            small.run_round()
            large.run_round()
        return _Comparison(small.milliseconds, large.milliseconds, large.server.usage()[1])


@contextmanager
def _filled(resources: int, *, one_group: bool) -> Iterator[_FilledCloud]:
    with served() as server, Tunnels(server.proxy) as tunnels:
        yield _FilledCloud(server, Client(tunnels.carry, server.identity), resources, one_group=one_group)
