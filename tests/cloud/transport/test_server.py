"""The server, through a real proxy client."""

import errno
import gzip
import http.client
import json
import socket
import ssl
from unittest.mock import Mock

import pytest

from fake_azure import Server, load_cloud
from tests.support import storage
from tests.support.cli import eventually


def through_proxy(server, host, method, path, body=None, headers=None, port=443):
    context = ssl.create_default_context(cadata=server.ca_pem.decode())
    connection = http.client.HTTPSConnection("127.0.0.1", server.port, context=context, timeout=30)
    connection.set_tunnel(host, port)
    try:
        connection.request(method, path, body, headers or {})
        response = connection.getresponse()
        content, is_json = response.read(), "json" in response.headers.get("Content-Type", "")
        return response.status, json.loads(content) if is_json else content
    finally:
        connection.close()


def put(server, azure, path, body):
    headers = {"Authorization": azure.authorization()}
    return through_proxy(
        server, "management.azure.com", "PUT", f"{path}?api-version=2020-06-01", body, headers
    )


def test_a_refused_certificate_is_a_gap_if_nothing_models_the_host(azure):
    position, cluster = azure.cloud.journal.position, "k.hcp.westeurope.azmk8s.io"
    with Server(azure.cloud) as server:
        for host in ("management.azure.com", cluster):
            trusts_nobody = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
            connection = http.client.HTTPSConnection(
                "127.0.0.1", server.port, context=trusts_nobody, timeout=30
            )
            connection.set_tunnel(host)
            with pytest.raises(ssl.SSLCertVerificationError):
                connection.connect()
        eventually(lambda: azure.cloud.journal.since(position))
    (gap,) = azure.cloud.journal.since(position)
    assert (gap.method, gap.host, gap.status, gap.not_modelled) == ("CONNECT", cluster, 501, True)


def test_a_write_is_on_disk_before_it_is_answered(azure, tmp_path):
    with Server(azure.cloud, save_to=tmp_path / "cloud.json") as server:
        status, _ = put(server, azure, f"{azure.group}2", '{"location": "westus"}')
        saved = load_cloud(tmp_path / "cloud.json")
    assert (status, [group["name"] for group in saved.resources()]) == (201, ["rg", "rg2"])


def test_a_write_that_cannot_be_saved_is_not_acknowledged(azure, tmp_path):
    with Server(azure.cloud, save_to=tmp_path / "missing" / "cloud.json") as server:
        status, answer = put(server, azure, f"{azure.group}2", '{"location": "westus"}')
    assert (status, answer["error"]["code"]) == (507, "FakeAzureNotSaved")


@pytest.mark.parametrize("is_delayed", [False, True])
def test_nor_is_one_that_a_journal_on_disk_has_no_room_for(azure, is_delayed):
    headers, path = {"Authorization": azure.authorization()}, f"{azure.group}?api-version=2020-06-01"
    azure.cloud.journal._keep = Mock(side_effect=OSError(errno.ENOSPC, "No space left on device"))
    if is_delayed:
        azure.cloud.faults.arm("slow", {"match": {}, "delay": 0.001})
    with Server(azure.cloud) as server:
        status, answer = through_proxy(server, "management.azure.com", "DELETE", path, None, headers)
    assert (status, answer["error"]["message"]) == (507, "Cannot save the journal: No space left on device.")
    assert len(azure.cloud.resources()) == 1


def test_an_oversized_body_gets_azures_answer(azure):
    with Server(azure.cloud) as server:
        status, answer = put(server, azure, azure.group, b" " * 9_000_000)
    assert (status, answer["error"]["code"]) == (413, "RequestContentTooLarge")


def test_the_proxy_never_forwards(azure):
    with socket.create_server(("127.0.0.1", 0)) as listener, Server(azure.cloud) as server:
        port = listener.getsockname()[1]
        tunnelled, _ = through_proxy(server, "127.0.0.1", "GET", "/", port=port)
        plain = http.client.HTTPConnection("127.0.0.1", server.port, timeout=30)
        plain.request("GET", f"http://127.0.0.1:{port}/")
        assert (tunnelled, plain.getresponse().status) == (501, 501)
        plain.close()
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()


@pytest.mark.parametrize("head", [b"CONNECT\r\n\r\n", b"CONNECT a b:443 HTTP/1.1\r\n\r\n"])
def test_a_malformed_tunnel_is_refused_and_the_server_goes_on(azure, head):
    with Server(azure.cloud) as server, socket.create_connection(("127.0.0.1", server.port), 30) as client:
        client.sendall(head)
        assert client.recv(100).startswith(b"HTTP/1.1 400")
        assert through_proxy(server, "management.azure.com", "GET", "/metadata/endpoints")[0] == 200


def test_stopping_closes_the_port_though_a_client_is_idle(azure):
    with Server(azure.cloud) as server:
        idle = socket.create_connection(("127.0.0.1", server.port), 30)
    with idle, pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", server.port), 30)


def test_a_big_body_reaches_a_storage_host_whole_and_stays_out_of_the_journal(azure):
    with Server(azure.cloud) as server:
        through_proxy(server, "files.blob.core.windows.net", "PUT", "/box/big", b" " * 9_000_000)
    assert azure.last.request_body == "(9000000 bytes)"


def test_a_compressed_blob_is_stored_as_it_was_sent(azure):
    storage.grant(azure, storage.add_account(azure), "Storage Blob Data Contributor")
    token, packed = azure.authorization("https://storage.azure.com"), gzip.compress(b"hello")
    headers = {"Authorization": token, "x-ms-version": "2023-11-03", "Content-Encoding": "gzip"}
    with Server(azure.cloud) as server:
        through_proxy(server, "acct.blob.core.windows.net", "PUT", "/box/z", packed, headers | storage.BLOCK)
    assert azure.cloud.blob("acct", "box", "z") == packed


def test_a_client_that_hangs_up_or_is_not_understood_leaves_no_traceback(azure, caplog):
    upload = b"PUT / HTTP/1.1\r\nHost: a\r\nContent-Length: 9\r\nExpect: 100-continue\r\n\r\n"
    with Server(azure.cloud) as server:
        for sent, status in ((upload, b" 100 "), (b"GET / HTTP/1.1\r\nno header\r\n\r\n", b" 400 ")):
            with socket.create_connection(("127.0.0.1", server.port), 30) as client:
                client.sendall(sent)
                assert status in client.recv(100)
        assert through_proxy(server, "management.azure.com", "GET", "/metadata/endpoints")[0] == 200
    assert not caplog.records


@pytest.mark.parametrize("body", [b"zz\r\nabc\r\n", b"2\r\nabcdef\r\n", b"9\r\nabc"])
def test_a_body_that_breaks_or_stalls_is_refused(azure, caplog, monkeypatch, body):
    monkeypatch.setattr("fake_azure.transport.answering._SECONDS_OF_SILENCE", 0.1)
    head = b"PUT / HTTP/1.1\r\nHost: a\r\nTransfer-Encoding: chunked\r\nExpect: 100-continue\r\n\r\n"
    with Server(azure.cloud) as server, socket.create_connection(("127.0.0.1", server.port), 30) as client:
        client.sendall(head)
        assert b" 100 " in client.recv(len(b"HTTP/1.1 100 Continue\r\n\r\n"))
        client.sendall(body)
        assert b" 400 " in client.recv(100)
    assert not caplog.records
