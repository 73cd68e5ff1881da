"""Whether a server is idle, as another thread sees it."""

import socket
import subprocess
import sys

from fake_azure import Cloud, Server
from tests.support.cli import eventually


def test_a_connection_is_work_until_it_is_answered_and_again_while_a_body_is_missing(monkeypatch):
    monkeypatch.setattr("fake_azure.transport.activity._SECONDS_TO_FIRST_REQUEST", 600)
    with Server(Cloud()) as server:
        idle_spell = server._activity.idle_spell
        first = eventually(idle_spell)
        assert idle_spell() is first
        with socket.create_connection(("127.0.0.1", server.port), 30) as client:
            assert idle_spell() is None
            client.sendall(b"GET / HTTP/1.1\r\nHost: a\r\n\r\n")
            assert client.recv(65536).startswith(b"HTTP/1.1 ")
            assert eventually(idle_spell) is not first
            client.sendall(b"PUT / HTTP/1.1\r\nHost: a\r\nContent-Length: 5\r\nExpect: 100-continue\r\n\r\n")
            while b"100 Continue" not in client.recv(65536):
                pass
            assert idle_spell() is None


def test_a_server_imports_nothing_slow_until_it_is_told_to_prepare():
    script = """
import sys, time
from fake_azure import Cloud, Server
with Server(Cloud()) as server:
    while not server._activity.idle_spell():
        time.sleep(0.01)
    server.cloud.resources()
    slow = {"aiohttp", "fake_azure.services.network"}
    assert not slow & set(sys.modules)
    server.prepare()
    while slow - set(sys.modules):
        time.sleep(0.01)
"""
    subprocess.run([sys.executable, "-c", script], check=True, timeout=60)
