"""A certificate authority that lives and dies with one server. Its key stays in memory."""

import ssl
from functools import lru_cache

import trustme

_HOSTS_KEPT = 1024


class Authority:
    def __init__(self) -> None:
        self._authority = trustme.CA(organization_name="fakeazure")
        self.pem = self._authority.cert_pem.bytes()
        # Newer providers open a connection for nearly every request.
        self.context_for = lru_cache(_HOSTS_KEPT)(self._new_context)

    def _new_context(self, host: str) -> ssl.SSLContext:
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.num_tickets = 0
        self._authority.issue_cert(host).configure_cert(context)
        return context
