"""Carries what `requests` sends to a cloud in the same process, through `responses`, with no socket."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from unittest.mock import patch
from urllib.parse import urlsplit

import requests
import responses
from requests.adapters import BaseAdapter, HTTPAdapter
from urllib3.exceptions import ProtocolError

from fake_azure.cloud import Cloud
from fake_azure.core.messages import Request, Response
from fake_azure.faults.fault import Wait
from fake_azure.transport.hosts import is_modelled_host

MANAGED_IDENTITY_URL = "http://localhost/metadata/identity/oauth2/token"

_ANY_URL = re.compile("")


@contextmanager
def intercepting(cloud: Cloud) -> Iterator[None]:
    """Takes Azure's hosts before a session picks its adapter.

    `responses` patches the adapter, so a user's own mock keeps the other hosts, whichever began first.
    """
    adapter, choose_otherwise = _CloudAdapter(cloud), requests.Session.get_adapter

    def choose(session: requests.Session, url: str) -> BaseAdapter:
        host = urlsplit(url).hostname or ""
        if is_modelled_host(host) or url.startswith(MANAGED_IDENTITY_URL):
            return adapter
        other = choose_otherwise(session, url)
        if _could_open_socket(other):
            raise requests.ConnectionError(
                f"mock_azure does not send to {host}, which it does not model. Mock it with `responses`."
            )
        return other

    with patch.object(requests.Session, "get_adapter", choose):
        yield


def _could_open_socket(adapter: BaseAdapter) -> bool:
    return isinstance(adapter, HTTPAdapter) and HTTPAdapter.send.__module__ != responses.__name__


class _CloudAdapter(HTTPAdapter):
    def __init__(self, cloud: Cloud) -> None:
        super().__init__()
        self._cloud = cloud

    def send(self, request: requests.PreparedRequest, *args: Any, **kwargs: Any) -> requests.Response:
        answer = self._answer(request, kwargs.get("timeout"))
        # One for each request: threads then share nothing, and no list of calls grows.
        mock = responses.RequestsMock()
        mock.add(
            responses.Response(
                request.method or "",
                _ANY_URL,
                status=answer.status,
                headers=_headers(answer),
                body=b"" if request.method == "HEAD" else answer.body,
                content_type=None,
            )
        )
        response: requests.Response = mock.unbound_on_send()(self, request, *args, **kwargs)
        return response

    def _answer(self, sent: requests.PreparedRequest, timeout: Any) -> Response:
        headers = {name: _text(value) for name, value in sent.headers.items()}
        instruction = self._cloud._receive(
            Request(sent.method or "", sent.url or "", headers, _bytes(sent.body))
        )
        if not isinstance(instruction, Wait):
            return instruction
        instruction.begin()
        try:
            answer = instruction.answer.result(_read_timeout(timeout))
        except TimeoutError:
            raise requests.ReadTimeout("Read timed out.", request=sent) from None
        if answer is None:
            raise requests.ConnectionError(ProtocolError("Connection aborted."), request=sent)
        return answer


def _headers(answer: Response) -> dict[str, str]:
    headers = answer.headers.copy()
    headers.setdefault("Content-Length", str(len(answer.body)))
    # azure-core takes a zero for no advice and sleeps 30 s. It reads the other header only without this one.
    if headers.get("Retry-After") == "0" or (answer.status < 300 and "Retry-After" not in headers):
        headers.pop("Retry-After", None)
        headers["retry-after-ms"] = "1"
    return {str(name): value for name, value in headers.items()}


def _read_timeout(timeout: Any) -> float | None:
    seconds = timeout[1] if isinstance(timeout, tuple) else timeout
    return seconds if isinstance(seconds, int | float) else None


def _text(value: str | bytes) -> str:
    return value.decode("latin-1") if isinstance(value, bytes) else value


def _bytes(body: Any) -> bytes:
    """`requests` takes text, bytes, a file or chunks."""
    if isinstance(body, str):
        return body.encode()
    if body is None or isinstance(body, bytes | bytearray | memoryview):
        return bytes(body or b"")
    return _bytes(body.read()) if hasattr(body, "read") else b"".join(map(_bytes, body))
