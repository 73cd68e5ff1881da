"""The server's CPU time for one request with 10,000 resources stored, against 1,000, and its memory.

Each server is a process of its own that saves to a file, and is filled and measured through its TLS proxy.
"""

import http.client
import json
import multiprocessing
import ssl
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from itertools import count, islice
from multiprocessing.connection import Connection
from pathlib import Path

import psutil

from fake_azure import Cloud, Request, Server
from fake_azure.core.documents import Document

SMALL, LARGE = 1_000, 10_000
_ROUNDS = 40
_HOST = "management.azure.com"


@dataclass(frozen=True)
class ServerFigures:
    """Times are from the layout with the worse ratio: many small groups, or one big one."""

    ratio: float
    megabytes: float
    small_ms: float
    large_ms: float


def measure() -> ServerFigures:
    layouts = [_compare(one_group=False), _compare(one_group=True)]
    worse = max(layouts, key=lambda figures: figures.ratio)
    megabytes = max(figures.megabytes for figures in layouts)
    return ServerFigures(worse.ratio, megabytes, worse.small_ms, worse.large_ms)


class _Client:
    def __init__(self, pipe: Connection, *, one_group: bool) -> None:
        self._pipe, self._one_group = pipe, one_group
        port, authority, self._subscription, token = pipe.recv()
        context = ssl.create_default_context(cadata=authority)
        self._connection = http.client.HTTPSConnection("127.0.0.1", port, context=context, timeout=60)
        self._connection.set_tunnel(_HOST)
        self._headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
        self._numbers = count()
        self._seconds, self._requests = 0.0, 0

    def close(self) -> None:
        self._connection.close()

    def fill(self, resources: int) -> None:
        self._listed = self._group("listed")
        workloads = (self._next_workload() for _ in count())
        for path, body in islice((item for workload in workloads for item in workload), resources):
            self._send("PUT", path, body)
        for path, body in _workload(self._listed, "listed"):
            self._send("PUT", path, body)

    def run_round(self) -> None:
        """Make, read, list and delete one workload."""
        workload = self._next_workload()
        started, _ = self.usage()
        for path, body in workload:
            self._send("PUT", path, body)
            self._send("GET", path)
        self._send("GET", f"{self._listed}/resources")
        for path, _body in reversed(workload):
            self._send("DELETE", path)
        self._seconds += self.usage()[0] - started
        self._requests += 3 * len(workload) + 1

    @property
    def milliseconds(self) -> float:
        return 1000 * self._seconds / self._requests

    def usage(self) -> tuple[float, float]:
        """The server's CPU seconds so far, and its resident megabytes."""
        self._pipe.send(True)
        seconds, megabytes = self._pipe.recv()
        return seconds, megabytes

    def _next_workload(self) -> list[tuple[str, Document]]:
        name = f"load{next(self._numbers)}"
        return _workload(self._group("big" if self._one_group else name), name)

    def _group(self, name: str) -> str:
        group = f"/subscriptions/{self._subscription}/resourceGroups/{name}"
        self._send("PUT", group, {"location": "eastus"})
        return group

    def _send(self, method: str, path: str, body: Document | None = None) -> None:
        version = "2023-01-01" if "Microsoft.Web" in path else "2020-06-01"
        content = None if body is None else json.dumps(body).encode()
        self._connection.request(method, f"{path}?api-version={version}", content, self._headers)
        response = self._connection.getresponse()
        answer = response.read()
        if response.status >= 300:
            raise RuntimeError(f"{method} {path} got {response.status}: {answer!r}")


def _compare(*, one_group: bool) -> ServerFigures:
    with _served(one_group=one_group) as small, _served(one_group=one_group) as large:
        small.fill(SMALL)
        large.fill(LARGE)
        for _ in range(_ROUNDS):  # By turns, so that a busy spell of the machine falls on both.
            small.run_round()
            large.run_round()
        ratio = large.milliseconds / small.milliseconds
        return ServerFigures(ratio, large.usage()[1], small.milliseconds, large.milliseconds)


def _workload(group: str, name: str) -> list[tuple[str, Document]]:
    """Resources that refer to each other, each after those that it needs."""
    network, security_group, address, interface = (
        f"{group}/providers/Microsoft.Network/{kind}/{name}"
        for kind in ("virtualNetworks", "networkSecurityGroups", "publicIPAddresses", "networkInterfaces")
    )
    plan, app = (f"{group}/providers/Microsoft.Web/{kind}/{name}" for kind in ("serverfarms", "sites"))
    subnet = f"{network}/subnets/web"
    configuration = {"subnet": {"id": subnet}, "publicIPAddress": {"id": address}}
    guarded = {"addressPrefix": "10.0.0.0/24", "networkSecurityGroup": {"id": security_group}}
    return [
        (security_group, _located({})),
        (network, _located({"addressSpace": {"addressPrefixes": ["10.0.0.0/16"]}})),
        (subnet, {"properties": guarded}),
        (address, _located({"publicIPAllocationMethod": "Static"}, sku={"name": "Standard"})),
        (interface, _located({"ipConfigurations": [{"name": "main", "properties": configuration}]})),
        (plan, _located({}, sku={"name": "S1"})),
        (app, _located({"serverFarmId": plan})),
    ]


def _located(properties: Document, **members: Document) -> Document:
    return {"location": "eastus", "properties": properties, **members}


@contextmanager
def _served(*, one_group: bool) -> Iterator[_Client]:
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    with tempfile.TemporaryDirectory() as folder:
        process = context.Process(target=_serve, args=(theirs, Path(folder, "cloud.json")), daemon=True)
        process.start()
        theirs.close()
        try:
            with ours, closing(_Client(ours, one_group=one_group)) as client:
                yield client
        finally:
            process.terminate()
            process.join()


def _serve(pipe: Connection, path: Path) -> None:
    cloud = Cloud()
    identity = cloud.identity
    url = f"https://login.microsoftonline.com/{identity.tenant_id}/oauth2/token"
    form = f"client_id={identity.client_id}&resource=https://{_HOST}".encode()
    token = cloud.handle(Request("POST", url, body=form)).json()["access_token"]
    with Server(cloud, save_to=path) as server, suppress(EOFError):
        pipe.send((server.port, server.ca_pem.decode(), identity.subscription_id, token))
        while pipe.recv():
            pipe.send((time.process_time(), psutil.Process().memory_info().rss / 1e6))
