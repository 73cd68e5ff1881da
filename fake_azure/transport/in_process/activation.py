"""Switches the patches and the credentials on for the first mock, and off after the last.

Threads and tasks may end their mocks in any order. The one that began last holds for the whole process.
"""

import tempfile
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from importlib.util import find_spec

from fake_azure.cloud import Cloud
from fake_azure.transport.in_process import (
    credentials,
    for_aiohttp,
    for_http_client,
    for_requests,
    routing,
    socket_guard,
)

_CLIENTS = [for_requests, for_aiohttp, for_http_client, socket_guard]
if find_spec("httpx"):  # It is no dependency of ours.
    from fake_azure.transport.in_process import for_httpx

    _CLIENTS.append(for_httpx)


@dataclass(eq=False)
class _Use:
    cloud: Cloud
    credentials_before: dict[str, str]


_uses: list[_Use] = []
_patches = ExitStack()
_lock = threading.RLock()  # The collector may close a decorated generator while it is held.


@contextmanager
def activated(cloud: Cloud) -> Iterator[None]:
    with tempfile.TemporaryDirectory(prefix="fakeazure-") as no_login:
        use = _begin(cloud, no_login)
        try:
            yield
        finally:
            _end(use)


def _begin(cloud: Cloud, no_login: str) -> _Use:
    with _lock:
        if not _uses:
            with ExitStack() as stack:
                for client in _CLIENTS:
                    for patch in client.patches():
                        stack.enter_context(patch)
                _patches.push(stack.pop_all())
        _uses.append(use := _Use(cloud, credentials.current()))
        routing.current = cloud
        credentials.replace(credentials.of(cloud.identity, routing.MANAGED_IDENTITY_URL, no_login))
        return use


def _end(use: _Use) -> None:
    with _lock:
        if use is _uses[-1]:
            credentials.replace(use.credentials_before)
        else:
            _uses[_uses.index(use) + 1].credentials_before = use.credentials_before
        _uses.remove(use)
        routing.current = _uses[-1].cloud if _uses else None
        if not _uses:
            _patches.close()
