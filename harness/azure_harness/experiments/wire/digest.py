"""Sorts a run's calls by what they are about, which is where their order and their repeats are lost."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from azure_harness.experiments.wire.blurring import Blur
from azure_harness.experiments.wire.bodies import Body, Path, body_of, read_body
from azure_harness.experiments.wire.fields import Side
from azure_harness.experiments.wire.places import (
    RESOURCE_MANAGER,
    Place,
    is_poll,
    is_start_up,
    place_of,
    query_of,
)
from azure_harness.experiments.wire.recording import Call, Recording, Step
from fake_azure.core.masking import STATE, without_state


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
