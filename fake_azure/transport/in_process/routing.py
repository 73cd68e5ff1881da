"""Which cloud a client's request is for, and how it gets there. Every client's patch asks here."""

from concurrent.futures import Future
from urllib.parse import urlsplit

from fake_azure.cloud import Cloud
from fake_azure.core.messages import Request, Response
from fake_azure.faults.fault import Wait
from fake_azure.transport.domains import is_azure, is_modelled_host

MANAGED_IDENTITY_URL = "http://localhost/metadata/identity/oauth2/token"

Answer = Future[Response | None]
"""None means that the connection is dropped."""

current: Cloud | None = None
"""The innermost mock's. With none, a patch that someone else has kept or put back does nothing."""


class NotSent(ConnectionError):
    """A client was stopped on its way to real Azure."""


def cloud_for(url: str) -> Cloud | None:
    """None for a host that is not Azure's. Raises NotSent for one that is, and is not modelled."""
    cloud, host = current, urlsplit(url).hostname or ""
    if cloud is None or is_modelled_host(host) or url.startswith(MANAGED_IDENTITY_URL):
        return cloud
    if is_azure(host):
        raise NotSent(f"mock_azure does not send to {host}, which it does not model.")
    return None


def deliver(cloud: Cloud, request: Request) -> Answer:
    """The answer is there at once, unless a fault holds it."""
    instruction = cloud._receive(request)
    if isinstance(instruction, Wait):
        instruction.begin()
        return instruction.answer
    answer = Answer()
    answer.set_result(instruction)
    return answer


def headers_for_client(response: Response) -> dict[str, str]:
    headers = response.headers.copy()
    headers.setdefault("Content-Length", str(len(response.body)))
    # azure-core takes a zero for no advice and sleeps 30 s. It reads the other header only without this one.
    if headers.get("Retry-After") == "0" or (response.status < 300 and "Retry-After" not in headers):
        headers.pop("Retry-After", None)
        headers["retry-after-ms"] = "1"
    return {str(name): value for name, value in headers.items()}
