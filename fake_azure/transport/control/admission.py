"""Who may use the control API. A web page can reach loopback, by its own name too, so a token is not all."""

import re
import secrets
from dataclasses import dataclass

from fake_azure.core.errors import ErrorForm
from fake_azure.core.messages import Request

_NO_TOKEN = ErrorForm(401, "Unauthorized", "Send 'Authorization: Bearer' with FAKEAZURE_CONTROL_TOKEN.")
_FOREIGN = ErrorForm(403, "Forbidden", "The {header} header must name this server.")
# An IP address, or a name with no dot such as a container's: no web site can have either as its domain.
_NO_DOMAIN = re.compile(r"(\d+(\.\d+){3}|\[[0-9a-f:.]+\]|[\w-]+)(:\d+)?")


@dataclass(frozen=True)
class Admission:
    """`outer_host` is where the server listens beside loopback. Its port may then be published as another."""

    token: str
    port: int
    outer_host: str | None
    is_exposed: bool
    """Whether that is beyond loopback."""

    def require_own_address(self, request: Request) -> None:
        host = request.headers.get("Host", "").lower()
        loopback = (f"127.0.0.1:{self.port}", f"localhost:{self.port}")
        if host not in loopback and not self._is_outer(host):
            raise _FOREIGN(header="Host")
        if request.headers.get("Origin") not in (None, *(f"http://{own}" for own in (host, *loopback))):
            raise _FOREIGN(header="Origin")

    def require_token(self, request: Request) -> None:
        shown = request.headers.get("Authorization", "").encode(errors="replace")
        if not secrets.compare_digest(shown, f"Bearer {self.token}".encode()):
            raise _NO_TOKEN()

    def _is_outer(self, host: str) -> bool:
        if self.outer_host is None:
            return False
        return bool(_NO_DOMAIN.fullmatch(host)) or host.partition(":")[0] == self.outer_host.lower()
