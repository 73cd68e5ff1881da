"""Says what kind of call a request is and what it is about, in words that two runs can share."""

import re
from dataclasses import dataclass, field

from azure_harness.experiments.wire.blurring import Blur
from azure_harness.experiments.wire.recording import Call
from azure_harness.results.drawn import GUID
from fake_azure.core.ids import SUBSCRIPTION, split_path
from fake_azure.core.messages import is_storage_host

RESOURCE_MANAGER = "management.azure.com"

_POLL = re.compile(
    rf"/\w*operation(?:s|results|statuses|status)?/(?:{GUID.pattern}|\d+|whatif-[^/]+)/?\Z", re.IGNORECASE
)
_START_UP = re.compile(
    r"/+subscriptions/[^/]+/providers/?|.*/(?:oauth2|metadata|\.well-known)/.*", re.IGNORECASE
)
_SHARED_HOST = re.compile(r"(?:graph|login|management)\..*|[\d.:]+|localhost")
_SELECTORS = ("restype", "comp")


@dataclass(frozen=True, order=True)
class Place:
    """Paths compare without regard to case, as in Azure."""

    key: str
    kind: str = field(compare=False)
    """A type with any action, or a data plane's host with what is asked of it."""
    name: str = field(compare=False)


def is_poll(call: Call) -> bool:
    return call.method == "GET" and bool(_POLL.search(call.path))


def is_start_up(call: Call) -> bool:
    """A process makes these once, so a warm provider may not make them at all."""
    return bool(_SHARED_HOST.fullmatch(call.host) and _START_UP.fullmatch(call.path))


def place_of(call: Call, blur: Blur) -> Place:
    if call.host == RESOURCE_MANAGER:
        return _in_resource_manager(call, blur)
    segments = [segment for segment in call.path.split("/") if segment]
    if _SHARED_HOST.fullmatch(call.host):
        path = "/".join(segments)
        return Place(f"{call.host}/{blur(path)}".lower(), f"{call.host}/{GUID.sub('{id}', path)}", "")
    account, _, service = call.host.partition(".")
    selectors = "&".join(f"{name}={call.query[name]}" for name in _SELECTORS if name in call.query)
    collection = "" if is_storage_host(call.host) else "/".join(segments[:1])
    kind = f"*.{service}/{collection}".rstrip("/") + (f"?{selectors}" if selectors else "")
    name = blur("/".join([account, *segments]))
    return Place(f"{kind} {name}".lower(), kind, name)


def query_of(call: Call, blur: Blur) -> dict[str, str]:
    """Without what a place or the api-version already says, and what only marks a position."""
    skipped = (*_SELECTORS, "api-version", "blockid", "marker", "$skiptoken")
    return {name: blur(value) for name, value in call.query.items() if name.lower() not in skipped}


def _in_resource_manager(call: Call, blur: Blur) -> Place:
    resource, rest = split_path(call.path)
    lineage = [each for each in resource.lineage() if each.type][::-1]
    if resource.is_scope and len(rest) > 2 and rest[0].lower() == "providers":
        kind = "/".join(rest[1:]) + (" (list)" if call.method == "GET" else "")
    else:
        kind = "/".join(["subscriptions" if resource.is_a(SUBSCRIPTION) else resource.type, *rest])
    names = [blur(each.name) for each in lineage]
    own = [name for name, each in zip(names, lineage, strict=True) if not each.is_scope]
    key = [*(f"{each.type}={name}" for each, name in zip(lineage, names, strict=True)), *map(blur, rest)]
    return Place("/".join(key).lower(), kind.strip("/"), "/".join(own or names[1:]))
