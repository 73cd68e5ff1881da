"""Finds out whether Terraform or a provider is talking to a server other than the cloud."""

import os
import socket
import struct
from collections.abc import Iterable, Iterator

from azure_harness.fast_forward.procfs import Process

# See sock_diag(7). /proc/net/tcp says the same, at ten times the cost.
_NETLINK_SOCK_DIAG, _BY_FAMILY, _DUMP = 4, 20, 0x301
_ESTABLISHED_OR_CONNECTING = 0b110
_REQUEST = struct.Struct("=IHH8x BB2xI48x")
_HEADER = struct.Struct("=IH10x")
_SOCKET = struct.Struct("=6x2s16x16s28xI")  # the peer's port and address, and the inode


class Connections:
    """Another server's work cannot be seen from here, so its clients never count as idle."""

    def __init__(self, cloud_port: int) -> None:
        self._cloud = socket.inet_aton("127.0.0.1").ljust(16, b"\0") + cloud_port.to_bytes(2)

    def lead_elsewhere(self, processes: Iterable[Process]) -> bool:
        elsewhere = {inode for inode, peer in tcp_peers() if peer != self._cloud}
        return any(process.sockets() & elsewhere for process in processes)


def tcp_peers() -> Iterator[tuple[int, bytes]]:
    """Each TCP connection's inode, and the address and port of its far end. This asks only the kernel."""
    with socket.socket(socket.AF_NETLINK, socket.SOCK_DGRAM, _NETLINK_SOCK_DIAG) as kernel:
        for family in (socket.AF_INET, socket.AF_INET6):
            query = family, socket.IPPROTO_TCP, _ESTABLISHED_OR_CONNECTING
            kernel.send(_REQUEST.pack(_REQUEST.size, _BY_FAMILY, _DUMP, *query))
            for message in _answers(kernel):
                port, address, inode = _SOCKET.unpack_from(message)
                yield inode, address + port


def _answers(kernel: socket.socket) -> Iterator[bytes]:
    while True:
        batch = kernel.recv(65536)
        while batch:
            length, kind = _HEADER.unpack_from(batch)
            message, batch = batch[_HEADER.size : length], batch[length:]
            if kind != _BY_FAMILY:  # the last message, which holds an error number or zero
                if error := -struct.unpack_from("=i", message)[0]:
                    raise OSError(error, os.strerror(error))
                return
            yield message
