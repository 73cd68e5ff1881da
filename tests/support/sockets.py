"""Makes any use of the network fail."""

import socket

import pytest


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
