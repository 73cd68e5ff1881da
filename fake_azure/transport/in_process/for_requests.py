"""Carries what `requests` sends to the cloud, through `responses`, with no socket."""

import re
from collections.abc import Iterator
from contextlib import AbstractContextManager, suppress
from typing import Any
from unittest.mock import patch
from urllib.parse import urlsplit

import requests
import responses
from requests.adapters import BaseAdapter, HTTPAdapter
from urllib3.exceptions import ProtocolError

from fake_azure.cloud import Cloud
from fake_azure.core.messages import Request, Response
from fake_azure.transport.in_process import routing

_ANY_URL = re.compile("")


def patches() -> Iterator[AbstractContextManager[object]]:
    """Takes Azure's hosts before a session picks its adapter.

    `responses` patches the adapter, so a user's own mock keeps the other hosts, whichever began first.
    """
    choose_otherwise = requests.Session.get_adapter

    def choose(session: requests.Session, url: str) -> BaseAdapter:
        with suppress(routing.NotSent):  # The user's own mock may answer for it.
            if cloud := routing.cloud_for(url):
                return _CloudAdapter(cloud)
        other = choose_otherwise(session, url)
        if routing.current and _could_open_socket(other):
            raise requests.ConnectionError(
                f"mock_azure does not send to {urlsplit(url).hostname}, which it does not model. "
                "Mock it with `responses`."
            )
        return other

    yield patch.object(requests.Session, "get_adapter", choose)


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
                headers=routing.headers_for_client(answer),
                body=b"" if request.method == "HEAD" else answer.body,
                content_type=None,
            )
        )
        response: requests.Response = mock.unbound_on_send()(self, request, *args, **kwargs)
        return response

    def _answer(self, sent: requests.PreparedRequest, timeout: Any) -> Response:
        headers = {name: _text(value) for name, value in sent.headers.items()}
        request = Request(sent.method or "", sent.url or "", headers, _bytes(sent.body))
        try:
            answer = routing.deliver(self._cloud, request).result(_read_timeout(timeout))
        except TimeoutError:
            raise requests.ReadTimeout("Read timed out.", request=sent) from None
        if answer is None:
            raise requests.ConnectionError(ProtocolError("Connection aborted."), request=sent)
        return answer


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
