"""What a data request is aimed at, and what it asks to do there."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from fake_azure.arm.reading import host_owners
from fake_azure.core.call import Call
from fake_azure.core.errors import ErrorForm
from fake_azure.core.messages import Response
from fake_azure.core.resource import Resource
from fake_azure.services.storage.behaviour import ACCOUNT, SUFFIX

Level = Literal["service", "container", "object"]
INVALID_URI = ErrorForm(400, "InvalidUri", "The requested URI does not represent any resource on the server.")
_NOT_UNICODE = re.compile("[\ud800-\udfff]")  # What is left of bytes that were not UTF-8.


@dataclass(frozen=True)
class Target:
    account: Resource
    service: str
    container: str
    """Or the queue, share or table. Empty for the service itself."""
    name: str
    """The path inside the container."""

    @property
    def level(self) -> Level:
        return "object" if self.name else "container" if self.container else "service"


@dataclass(frozen=True)
class Operation:
    handle: Callable[[Call, Target], Response]
    permissions: str
    """The letters, any one of which lets a shared access signature do it."""
    public_at: tuple[str, ...] = ()
    """The container access levels at which anybody may do it."""
    account_wide: bool = False
    """Whether it is beyond a signature for one container."""
    acl_admits: Callable[[Call, Target, str], bool] | None = None
    """Whether an ACL lets a principal do it without a role."""


def hosts(service: str) -> str:
    """The pattern of a service's host names."""
    return rf"[^.]+\.{service}\.{SUFFIX.replace('.', '[.]')}"


def target_of(call: Call) -> Target:
    host = call.request.host
    if _NOT_UNICODE.search(call.request.path):
        raise INVALID_URI()
    container, _, name = call.request.path.removeprefix("/").partition("/")
    for account in host_owners(call, ACCOUNT, host.partition(".")[0].partition("-")[0]):
        primary = account.read("properties.primaryEndpoints", dict) or {}
        routed = (group for group in primary.values() if isinstance(group, dict))
        for endpoints in (primary, *routed, account.read("properties.secondaryEndpoints", dict) or {}):
            for service, url in endpoints.items():
                if url == f"https://{host}/":
                    return Target(account, service, container, name)
    raise call.rule("storage.host-exists").refusal(host=host)
