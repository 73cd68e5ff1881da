"""A plain client of a cloud, for the tools that put one under load."""

import json
import ssl
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from functools import cached_property
from http.client import HTTPSConnection
from typing import Self
from urllib.parse import urlencode

from azure_harness.errors import HarnessError
from fake_azure import Identity, Request, Response, Server
from fake_azure.core.documents import Document

ARM = "management.azure.com"
_PATIENCE = 120
_API_VERSIONS = {
    "Microsoft.Authorization": "2022-04-01",
    "Microsoft.KeyVault": "2023-07-01",
    "Microsoft.ManagedIdentity": "2023-01-31",
    "Microsoft.Storage": "2023-01-01",
    "Microsoft.Web": "2023-01-01",
}
_OTHER_API_VERSION = "2020-06-01"


class WrongAnswer(HarnessError):
    exit_status = 1


@dataclass(frozen=True)
class Proxy:
    """A server on loopback."""

    port: int
    ca_pem: str

    @classmethod
    def of(cls, server: Server) -> Self:
        return cls(server.port, server.ca_pem.decode())

    @cached_property
    def _context(self) -> ssl.SSLContext:
        return ssl.create_default_context(cadata=self.ca_pem)

    def tunnel(self, host: str) -> HTTPSConnection:
        connection = HTTPSConnection("127.0.0.1", self.port, context=self._context, timeout=_PATIENCE)
        connection.set_tunnel(host)
        return connection


class Tunnels:
    """Carries one thread's requests through a proxy, on a connection for each host."""

    def __init__(self, proxy: Proxy) -> None:
        self._proxy = proxy
        self._open: dict[str, HTTPSConnection] = {}

    def carry(self, request: Request) -> Response:
        if request.host not in self._open:
            self._open[request.host] = self._proxy.tunnel(request.host)
        connection, target = self._open[request.host], request.url.removeprefix(f"https://{request.host}")
        connection.request(request.method, target, request.body or None, dict(request.headers))
        answer = connection.getresponse()
        return Response(answer.status, dict(answer.headers), answer.read())

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        """Closes the connections. A later request opens another."""
        while self._open:
            self._open.popitem()[1].close()


class Client:
    """Signs in as it needs to. Any status but a success, or those in `expect`, raises WrongAnswer."""

    def __init__(self, carry: Callable[[Request], Response], identity: Identity) -> None:
        self.identity = identity
        self.subscription = f"/subscriptions/{identity.subscription_id}"
        self.requests = 0
        self._carry = carry
        self._tokens: dict[str, str] = {}

    def sign_out(self) -> None:
        self._tokens.clear()

    def arm(
        self,
        method: str,
        path: str,
        body: Document | None = None,
        *,
        headers: Mapping[str, str] | None = None,
        expect: Collection[int] = (),
    ) -> Response:
        namespace = path.rpartition("/providers/")[2].partition("/")[0]
        url = f"https://{ARM}{path}?api-version={_API_VERSIONS.get(namespace, _OTHER_API_VERSION)}"
        return self.send(method, url, ARM, body, headers=headers, expect=expect)

    def send(
        self,
        method: str,
        url: str,
        audience: str,
        body: Document | None = None,
        *,
        headers: Mapping[str, str] | None = None,
        expect: Collection[int] = (),
    ) -> Response:
        usual = {"Authorization": f"Bearer {self._token(audience)}", "Content-Type": "application/json"}
        content = b"" if body is None else json.dumps(body).encode()
        return self._exchange(Request(method, url, {**usual, **(headers or {})}, content), expect)

    def _token(self, audience: str) -> str:
        if audience not in self._tokens:
            url = f"https://login.microsoftonline.com/{self.identity.tenant_id}/oauth2/token"
            form = urlencode({"client_id": self.identity.client_id, "resource": f"https://{audience}"})
            answer = self._exchange(Request("POST", url, body=form.encode()), ())
            self._tokens[audience] = answer.json()["access_token"]
        return self._tokens[audience]

    def _exchange(self, request: Request, expect: Collection[int]) -> Response:
        self.requests += 1
        response = self._carry(request)
        if response.status not in (expect or range(200, 300)):
            raise WrongAnswer(f"{request.method} {request.url} got {response.status}: {response.body!r}")
        return response
