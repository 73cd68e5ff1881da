"""Tells a page what has changed since its cursor. The server remembers nothing of any one page."""

import hashlib
import json
import threading
import uuid
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from azure_harness.reporting.dashboard.veil import Veil
from azure_harness.reporting.views.cloud import View, cloud_view
from azure_harness.reporting.views.requests import request_views, rule_views
from azure_harness.reporting.views.statuses import statuses_view
from azure_harness.results.orphans import unowned
from azure_harness.results.secrets import Secrets
from azure_harness.terraform.backends import StateBlob
from azure_harness.terraform.data_dir import known_roots
from azure_harness.terraform.following import FoundState
from azure_harness.terraform.ids import holders_of
from azure_harness.terraform.lookout import Lookout
from azure_harness.terraform.state import State
from fake_azure import Cloud, Exchange, Response

_REQUESTS_AT_ONCE = 2000


class Feed:
    """Safe to share between threads."""

    def __init__(self, cloud: Cloud, home: Path, lookout: Lookout) -> None:
        self._cloud = cloud
        self._home = home
        self._lookout = lookout
        self._lock = threading.Lock()
        self._secrets = Secrets(lookout.found)
        self._known: frozenset[str] = frozenset()
        self._veil: Veil | None = None
        self._names: Sequence[str] = []
        self._edition = uuid.uuid4().hex  # A new one makes every page drop the requests that it holds.
        self._pictures = uuid.uuid4().hex  # And this, the picture that it compares with.
        self._shown_up_to = 0
        self._revision: int | None = None
        self._resources: list[dict[str, Any]] = []
        self._once_there: set[str] = set()
        self._drawn_from: object = None
        self._picture: dict[str, Any] = {}
        self._picture_tag = ""
        for root in known_roots(home):  # An earlier release noted nothing.
            lookout.read_module(root.resolve(), (), {})

    def news(self, cursor: Mapping[str, str]) -> Response:
        """204 if there is none. The answer holds the cursor to send next time."""
        since = cursor.get("since", "0")
        if not since.isdecimal():
            raise ValueError("'since' must be a whole number.")
        with self._lock:
            journal = self._cloud.journal
            # In this order, whatever wrote a value has either been accounted for or is under the veil.
            self._read_cloud()
            end = journal.position
            veil = Veil(self._lookout, journal)
            states = self._lookout.read_states()
            self._follow_secrets(veil)
            self._draw(states, veil)
            position = int(since) if cursor.get("edition") == self._edition else 0
            pending = [each for each in journal.since(position) if each.number <= end]
            exchanges = pending[:_REQUESTS_AT_ONCE]
            now = {
                "edition": self._edition,
                "pictures": self._pictures,
                "start": str(journal.start),
                "since": str(exchanges[-1].number if exchanges else position),
                "picture": self._picture_tag,
                "commands": str(self._lookout.running),
                "veiled": str(int(veil.is_down)),
            }
            if now == dict(cursor):
                return Response(204)
            shown = (each.number for each in exchanges if not veil.covers(each))
            self._shown_up_to = max([self._shown_up_to, *shown])
            news = {
                "cursor": now,
                "requests": request_views(map(veil.over_exchange, exchanges), self._secrets),
                "rules": rule_views(exchanges, self._cloud.rules),
                "more": len(pending) > len(exchanges),
                "dropped": journal.dropped,
                "picture": self._picture if cursor.get("picture") != self._picture_tag else None,
            }
        return Response(200, {"Content-Type": "application/json"}, json.dumps(news).encode())

    def _read_cloud(self) -> None:
        if (revision := self._cloud.revision) != self._revision:
            self._revision, self._resources = revision, self._cloud.resources()
            self._once_there.update(resource["id"].lower() for resource in self._resources)

    def _follow_secrets(self, veil: Veil) -> None:
        """Starts a new edition if what pages hold hides too much or too little."""
        last, self._veil = self._veil or veil, veil
        if veil.names != self._names:
            self._names = veil.names
            self._secrets = Secrets(self._lookout.found, veil.names)
        last_known, self._known = self._known, self._secrets.known
        if (last.is_down and veil.extent != last.extent) or last_known - self._known:
            self._edition = uuid.uuid4().hex
        if learnt := self._known - last_known - set(veil.names):
            held = (each for each in self._cloud.journal.since(0) if each.number <= self._shown_up_to)
            texts = [*map(_text_of, held), json.dumps(self._picture, ensure_ascii=False)]
            if any(secret in text for text in texts for secret in learnt):
                self._edition, self._pictures = uuid.uuid4().hex, uuid.uuid4().hex

    def _draw(self, states: Sequence[FoundState], veil: Veil) -> None:
        # Without Terraform there is nothing to compare with. With it, a lost state leaves orphans.
        compares = bool(states or known_roots(self._home))
        sources = (self._revision, states, compares, len(self._lookout.found), veil.extent, veil.names)
        if sources == self._drawn_from:
            return
        resources, secrets = self._resources, self._secrets
        self._picture = {
            "cloud": cloud_view(map(veil.over_resource, resources), secrets),
            "standings": statuses_beside(resources, [*states], secrets, self._once_there) if compares else {},
            "states": [_summary(each, secrets) for each in states],
        }
        self._picture_tag = hashlib.sha256(json.dumps(self._picture).encode()).hexdigest()[:16]
        self._drawn_from = sources


def _text_of(exchange: Exchange) -> str:
    return "\n".join((exchange.path, *exchange.query.values(), exchange.request_body, exchange.response_body))


def _summary(found: FoundState, secrets: Secrets) -> dict[str, Any]:
    return {
        "name": secrets.hide(found.name),
        "resources": sum(instance.is_managed for instance in found.state.instances.values()),
        "damaged": found.is_damaged,
    }


_Resources = Sequence[Mapping[str, Any]]


def statuses_beside(
    resources: _Resources, found: list[FoundState], secrets: Secrets, once_there: Collection[str]
) -> dict[str, View]:
    """What Terraform relies on without managing it is no orphan, as that would invite its deletion."""
    state = _as_one(found)
    read = {each.resource_id.lower() for each in state.instances.values() if not each.is_managed}
    backends = set(_backend_accounts(resources, found))
    needed = {each for key in read | backends for each in (key, *holders_of(key))}
    orphans = [
        each
        for each in unowned(resources, state)
        if each.lower() not in needed and backends.isdisjoint(holders_of(each.lower()))
    ]
    return statuses_view(resources, state, secrets, orphans=orphans, once_there=once_there)


def _backend_accounts(resources: _Resources, found: list[FoundState]) -> Iterator[str]:
    names = (each.place.account.lower() for each in found if isinstance(each.place, StateBlob))
    endings = tuple(f"/microsoft.storage/storageaccounts/{name}" for name in names)
    return (key for resource in resources if (key := resource["id"].lower()).endswith(endings))


def _as_one(found: list[FoundState]) -> State:
    """Where there are several states, an address also says which one holds it."""
    if len(found) == 1:
        return found[0].state
    instances = [
        replace(instance, address=f"{instance.address} in {each.name}")
        for each in found
        for instance in each.state.instances.values()
    ]
    return State(instances={instance.address: instance for instance in instances})
