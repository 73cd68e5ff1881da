"""A certificate authority that lives and dies with one server. Its key stays in memory."""

import ssl
from contextlib import suppress
from functools import cached_property, lru_cache

import trustme

_HOSTS_KEPT = 256  # Each takes 20 KB.


class Authority:
    def __init__(self, own_names: tuple[str, ...]) -> None:
        self._own_names = own_names
        self._authority = trustme.CA(organization_name="fakeazure")
        self.pem = self._authority.cert_pem.bytes()
        # Newer providers open a connection for nearly every request.
        self.context_for = lru_cache(_HOSTS_KEPT)(self._new_context)

    @cached_property
    def own_context(self) -> ssl.SSLContext:
        """For a client that asks for no tunnel. It may know the server by any name, such as a container's."""

        def choose(connection: ssl.SSLSocket | ssl.SSLObject, name: str | None, _context: object) -> None:
            if name:
                with suppress(ValueError):
                    connection.context = self.context_for(name)

        context = self._new_context(*self._own_names)
        context.sni_callback = choose
        return context

    def _new_context(self, *hosts: str) -> ssl.SSLContext:
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.num_tickets = 0
        self._authority.issue_cert(*hosts).configure_cert(context)
        return context
