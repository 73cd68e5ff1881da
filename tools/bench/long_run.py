"""Whether memory and the saved file stop growing, over a million requests.

One round of `traffic` repeats with new names, with saving on. Growth counts from the round by which the
journal, the ended operations, the certificates and the memory of deleted resources have reached their limits.

Sign-ins, the data plane and one in `proxied_one_in` of the other requests go through the TLS proxy, on new
connections each round. The rest go straight to the served cloud, to save time. Memory is that of a process
which holds the server and this client. It stays flat only because the server calls glibc's `malloc_trim`:
TLS buffers fragment the heap. Other C libraries were not measured.
"""

import sys
import time
from concurrent.futures import ProcessPoolExecutor
from itertools import cycle

from fake_azure import Cloud, Request, Response, Server
from tools.bench import traffic
from tools.bench.figure import Figure
from tools.bench.serving import PROCESSES, cloud_file, resident_megabytes
from tools.client import ARM, Client, Proxy, Tunnels

_REQUESTS = 1_000_000
_ROUNDS_TO_FILL = 1_300  # The slowest to fill is the memory of deleted resources: 1,000, at one a round.
_ROUNDS_BETWEEN_NOTES = 500
_MEGABYTES_OF_DRIFT = 3


def figures(proxied_one_in: int) -> list[Figure]:
    with ProcessPoolExecutor(1, PROCESSES) as pool:
        return pool.submit(_measure, proxied_one_in).result()


def _measure(proxied_one_in: int) -> list[Figure]:
    started, filled, filled_at = time.monotonic(), 0.0, 0
    file_sizes: list[float] = []
    with cloud_file() as file, Server(Cloud(), save_to=file) as server:
        route = _Route(server, proxied_one_in)
        client = Client(route.carry, server.cloud.identity)
        traffic.prepare(client)
        while client.requests < _REQUESTS:
            with route.tunnels:
                traffic.run_round(client, f"load{len(file_sizes):06}")
            file_sizes.append(file.stat().st_size / 1e6)
            if len(file_sizes) == _ROUNDS_TO_FILL:
                filled, filled_at = resident_megabytes(), client.requests
            if len(file_sizes) % _ROUNDS_BETWEEN_NOTES == 0:
                print(f"{client.requests:,} requests: {resident_megabytes():.1f} MB", file=sys.stderr)
        final = resident_megabytes()
    early, late = max(file_sizes[:_ROUNDS_TO_FILL]), max(file_sizes[_ROUNDS_TO_FILL:])
    memory = (
        f"{filled:.1f} MB after {filled_at:,} requests, {final:.1f} MB after {client.requests:,}, "
        f"of which {route.proxied:,} through the proxy, in {(time.monotonic() - started) / 60:.1f} minutes"
    )
    return [
        Figure(final - filled, "MB", _MEGABYTES_OF_DRIFT, memory),
        Figure(
            late / early, "x", 1.1, f"the saved file at its largest: {late:.1f} MB / {early:.1f} MB before"
        ),
    ]


class _Route:
    """Through the proxy for every other host, and for a share of Resource Manager's requests.

    The rest go straight to the cloud and its saver, as the server would hand them on.
    """

    def __init__(self, server: Server, proxied_one_in: int) -> None:
        self.tunnels = Tunnels(Proxy.of(server))
        self.proxied = 0
        self._server = server
        self._is_proxied = cycle([True, *[False] * (proxied_one_in - 1)])

    def carry(self, request: Request) -> Response:
        if request.host != ARM or next(self._is_proxied):
            self.proxied += 1
            return self.tunnels.carry(request)
        response = self._server.cloud.handle(request)
        assert self._server._saver
        self._server._saver.save()
        return response
