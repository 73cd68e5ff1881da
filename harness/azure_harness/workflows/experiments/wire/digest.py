"""Sorts a run's calls by what they are about, which is where their order and their repeats are lost."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from azure_harness.results.drawn import GUID
from azure_harness.workflows.experiments.wire.bodies import Body, Path, Side, body_of, read_body
from azure_harness.workflows.experiments.wire.recording import Blur, Call, Recording, Step
from fake_azure.embedding import STATE, SUBSCRIPTION, is_storage_host, split_path, without_state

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


@dataclass(frozen=True)
class Key:
    step: str
    """Empty for a read, since a refresh or a cache can move one to another step."""
    method: str
    purpose: str
    """"create" or "update" for a PUT to Resource Manager."""
    place: Place


@dataclass
class Sent:
    bodies: defaultdict[str, list[Body]] = field(default_factory=lambda: defaultdict(list))
    """By the path as it was sent. Only writes have them."""
    queries: set[tuple[str, str]] = field(default_factory=set)
    answers: dict[str, str] = field(default_factory=dict)
    """How the last write to each path was answered."""
    accepted: int = 0
    """Writes that Resource Manager took. The others are retried, as often as time allows."""
    is_start_up: bool = False


class Digest:
    def __init__(self, recording: Recording, blur: Blur, *, by_step: bool) -> None:
        self.sent: defaultdict[Key, Sent] = defaultdict(Sent)
        self.api_versions: defaultdict[str, set[str]] = defaultdict(set)
        """By the kind of place, in lower case."""
        self._blur = blur
        self._ever: defaultdict[Place, set[Path]] = defaultdict(set)
        self._existing: set[str] = set()
        self._states = {_url(call) for call in recording.calls if without_state(call.body or "") == STATE}
        for title, step in _titled(recording):
            for call in step.calls:
                if not is_poll(call):
                    self._add(title if by_step else "", call)

    def side(self, key: Key) -> Side:
        return Side(list(self.sent[key].bodies.values()), self._ever[key.place])

    def _add(self, step: str, call: Call) -> None:
        place, url = place_of(call, self._blur), _url(call)
        is_managed, is_accepted = call.host == RESOURCE_MANAGER, 200 <= call.status < 300
        purpose = ("update" if url in self._existing else "create") if call.method == "PUT" else ""
        sent = self.sent[Key("" if call.body is None else step, call.method, purpose * is_managed, place)]
        sent.is_start_up = is_start_up(call)
        sent.queries.update(query_of(call, self._blur).items())
        if version := call.query.get("api-version"):
            self.api_versions[place.kind.lower()].add(version)
        if call.body is not None:
            text = STATE if url in self._states else call.body
            body = body_of(read_body(text, call.path if is_managed else "", self._blur))
            sent.bodies[url].append(body)
            sent.answers[url] = "accepted" if is_accepted else f"{call.status} {call.code or ''}".strip()
            sent.accepted += is_accepted and is_managed
            self._ever[place].update(body.nodes)
        if is_accepted and call.method in ("GET", "PUT"):
            self._existing.add(url)
        elif call.status == 404 or (is_accepted and call.method == "DELETE"):
            self._existing.discard(url)


def _url(call: Call) -> str:
    return f"{call.host}{call.path}".lower().rstrip("/")


def _titled(recording: Recording) -> Iterator[tuple[str, Step]]:
    """Steps are matched by name, because a check has some only when it needs them."""
    seen: Counter[str] = Counter()
    for number, step in enumerate(recording.steps, start=1):
        title = step.name or f"step {number}"
        seen[title] += 1
        yield title if seen[title] == 1 else f"{title} ({seen[title]})", step
