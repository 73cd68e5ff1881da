"""A cloud stays within a cap on memory that its input alone would break, and gives back what it frees."""

import platform

import pytest

from tests.support.caps import capped

BLOB = """
import itertools, sys
from fake_azure import Server
from tests.support import storage
from tests.support.azure import Azure
from tests.support.plain_http import send_plainly

azure = Azure()
storage.grant(azure, storage.add_account(azure), "Storage Blob Data Contributor")
headers = {"Authorization": azure.authorization("https://storage.azure.com"), "x-ms-version": "2023-11-03"}
with Server(azure.cloud) as server:
    for megabytes in (520, 256):
        length = {"Content-Length": str(megabytes * 2**20)}
        body = itertools.repeat(bytes(2**20), megabytes)
        answer = send_plainly(server, "PUT", f"{storage.BLOB}/box/b", headers | length | storage.BLOCK, body)
        print(answer.status, len(azure.cloud.blob("acct", "box", "b")), file=sys.stderr)
"""
JOURNAL = """
import sys
from fake_azure import Cloud, Exchange, Request

cloud = Cloud()
long = "x" * 30_000
for number in range(1600):
    cloud.handle(Request("PUT", f"https://example.test/{number}{long}?a={number}{long}", body=b" " * 1000))
kept = cloud.journal.since()
assert [exchange.number for exchange in kept] == list(range(cloud.journal.dropped + 1, 1601))
assert 23_000_000 < len(repr(kept[-1])) * len(kept) < 25_000_000
cloud.reset()
for number in range(1601, 21_604):  # Requests would take seconds.
    cloud.journal._append(Exchange(number=number, method="GET", host="", path="/", query={}, status=200))
print(len(cloud.journal.since()), cloud.journal.dropped, file=sys.stderr)
"""
HOLES = """
import socket, sys, psutil
from fake_azure import Cloud, Server
from fake_azure.transport.heap import CONNECTIONS_BETWEEN_TRIMS
from tests.support.plain_http import send_plainly

with Server(Cloud()) as server:
    send_plainly(server, "GET", "https://example.test/", {}, b"")
    buffers_and_pins = [b"x" * size for _ in range(600) for size in (100_000, 1000)]
    del buffers_and_pins[::2]
    before = psutil.Process().memory_info().rss
    for _ in range(CONNECTIONS_BETWEEN_TRIMS):
        socket.create_connection(("127.0.0.1", server.port)).close()
    send_plainly(server, "GET", "https://example.test/", {}, b"")
    print((before - psutil.Process().memory_info().rss) // 10**6, file=sys.stderr)
"""


def test_a_blob_may_have_256_mb_and_a_larger_one_is_not_held():
    assert capped(BLOB, megabytes=512) == ["413 4", f"201 {256 * 2**20}"]


def test_the_journal_drops_the_oldest_past_its_characters_and_past_its_exchanges():
    assert capped(JOURNAL, megabytes=128) == ["20000 3"]


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="the trim is glibc's")
def test_a_busy_server_gives_back_the_holes_in_its_heap():
    [megabytes_given_back] = capped(HOLES, megabytes=512)
    assert int(megabytes_given_back) > 40
