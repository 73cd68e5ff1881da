"""Many clients write to one cloud at once, mostly to the same things. Not one write may be lost.

All goes through the TLS proxy, with saving on. In each round a client makes a group, a subnet of one shared
network and an interface in one shared subnet, and adds a line to one blob with `If-Match`. A write that is
refused as stale is tried again. Afterwards the live cloud and its file must hold every write, each line once,
and each interface with an address of its own.
"""

import threading
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial

from fake_azure import Identity, load_cloud
from fake_azure.core.documents import Document
from tools.bench.figure import Figure
from tools.bench.serving import served
from tools.bench.workloads import (
    account_body,
    add_group,
    blob_request,
    grant_data_access,
    interface_body,
    network_body,
)
from tools.client import Client, Proxy, Tunnels

_CLIENTS, _ROUNDS = 50, 3
_CONTAINER = "https://crowd.blob.core.windows.net/shared"
_ROLL = f"{_CONTAINER}/roll"
_CHANGED_MEANWHILE = 412


def figures() -> Iterator[Figure]:
    with served() as server:
        crowd = Crowd(server.proxy, server.identity)
        writes = crowd.write(_CLIENTS, _ROUNDS)
        with Tunnels(server.proxy) as tunnels:
            live = crowd.lost_in(Client(tunnels.carry, server.identity))
        saved = crowd.lost_in(Client(load_cloud(server.file).handle, server.identity))
    working = f"of {writes:,} writes by {_CLIENTS} clients, with {len(crowd.retries):,} more refused as stale"
    yield Figure(len(live), "", 0, " ".join([f"lost in the live cloud, {working}", *live[:3]]))
    yield Figure(len(saved), "", 0, " ".join(["lost in the saved file", *saved[:3]]))


@dataclass
class Crowd:
    """Under each of its names, a client makes four writes. Only the first has nothing to contend for.

    They are a group, a subnet of one network, an interface in one subnet, and a line in one blob,
    which is read and then written back if it has not changed.
    """

    proxy: Proxy
    identity: Identity
    retries: list[str] = field(default_factory=list)
    _addresses: dict[str, str] = field(default_factory=dict)

    def write(self, clients: int, rounds: int) -> int:
        """Returns the number of writes, all of which were acknowledged."""
        with Tunnels(self.proxy) as tunnels:
            self._prepare(Client(tunnels.carry, self.identity))
        shares = [range(first, clients * rounds, clients) for first in range(clients)]
        with ThreadPoolExecutor(clients) as pool:
            list(pool.map(partial(self._write_share, threading.Barrier(clients)), shares))
        return 4 * len(self._addresses)

    def lost_in(self, client: Client) -> list[str]:
        """The writes that this client's cloud does not show."""
        subnets = {each["name"] for each in client.arm("GET", self._network).json()["properties"]["subnets"]}
        roll = Counter(blob_request(client, "GET", _ROLL).json()["names"])
        holders = Counter(self._addresses.values())
        lost = []
        for name, address in self._addresses.items():
            own_group = client.arm("GET", f"{client.subscription}/resourceGroups/{name}", expect=[200, 404])
            interface = client.arm("GET", self._interface(name), expect=[200, 404])
            is_held = {
                "group": own_group.status == 200,
                "subnet": name in subnets,
                "address": interface.status == 200
                and _address_in(interface.json()) == address
                and holders[address] == 1,
                "line": roll[name] == 1,
            }
            lost += [f"{what} of {name}" for what, held in is_held.items() if not held]
        return lost

    def _prepare(self, client: Client) -> None:
        self._group = add_group(client, "crowd")
        self._network = f"{self._group}/providers/Microsoft.Network/virtualNetworks/shared"
        self._subnet = f"{self._network}/subnets/shared"
        client.arm("PUT", self._network, network_body())
        client.arm("PUT", self._subnet, {"properties": {"addressPrefix": "10.0.128.0/17"}})
        client.arm("PUT", f"{self._group}/providers/Microsoft.Storage/storageAccounts/crowd", account_body())
        grant_data_access(client, self._group)
        blob_request(client, "PUT", f"{_CONTAINER}?restype=container")
        blob_request(client, "PUT", _ROLL, {"names": []})

    def _write_share(self, start: threading.Barrier, numbers: range) -> None:
        with Tunnels(self.proxy) as tunnels:
            client = Client(tunnels.carry, self.identity)
            start.wait()
            for number in numbers:
                name, prefix = f"n{number}", f"10.0.{number // 16}.{number % 16 * 16}/28"
                add_group(client, name)
                client.arm(
                    "PUT", f"{self._network}/subnets/{name}", {"properties": {"addressPrefix": prefix}}
                )
                interface = client.arm("PUT", self._interface(name), interface_body(self._subnet))
                self._addresses[name] = _address_in(interface.json())
                self._add_line(client, name)

    def _add_line(self, client: Client, name: str) -> None:
        while True:
            read = blob_request(client, "GET", _ROLL)
            body, etag = {"names": [*read.json()["names"], name]}, read.headers["ETag"]
            answer = blob_request(client, "PUT", _ROLL, body, if_match=etag, expect=(201, _CHANGED_MEANWHILE))
            if answer.status != _CHANGED_MEANWHILE:
                return
            self.retries.append(name)

    def _interface(self, name: str) -> str:
        return f"{self._group}/providers/Microsoft.Network/networkInterfaces/{name}"


def _address_in(interface: Document) -> str:
    return str(interface["properties"]["ipConfigurations"][0]["properties"]["privateIPAddress"])
