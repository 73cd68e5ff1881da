"""Makes any use of the network fail, or leads it all to one listener."""

import _socket
import os
import socket

import pytest

from tests.support.outside import plain_site


@pytest.fixture(autouse=True)
def no_sockets(monkeypatch):
    """A client may swallow the error, so the attempts are checked at the end too."""
    attempts = []

    def refuse(*args, **_):
        attempts.append(args)
        raise AssertionError(f"the network was used: {args}")

    for name in ("connect", "connect_ex", "sendto"):
        monkeypatch.setattr(socket.socket, name, refuse)
    monkeypatch.setattr(socket, "getaddrinfo", refuse)
    yield
    assert attempts == []


@pytest.fixture
def outside(monkeypatch):
    """A listener that stands for the whole network: every name and address leads to it, and nowhere else.

    It has the `url`, `files` and `requests` of a `plain_site`, and the `calls` that named a host.
    """
    with plain_site() as site:
        site.calls, address = [], site.server_address

        def look_up(answer):
            return lambda host, *_, **_named: site.calls.append(host) or answer

        def redirect(method):
            return lambda sock, *rest: site.calls.append(rest[-1][0]) or method(sock, *rest[:-1], address)

        monkeypatch.setattr(
            _socket, "getaddrinfo", look_up([(socket.AF_INET, socket.SOCK_STREAM, 6, "", address)])
        )
        monkeypatch.setattr(socket, "gethostbyname", look_up(address[0]))
        for name in ("gethostbyname_ex", "gethostbyaddr"):
            monkeypatch.setattr(socket, name, look_up(("outside", [], [address[0]])))
        for name in ("connect", "connect_ex", "sendto"):
            monkeypatch.setattr(socket.socket, name, redirect(getattr(socket.socket, name)))
        for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
            monkeypatch.delenv(name)
        yield site
