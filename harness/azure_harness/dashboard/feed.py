"""Tells a page what has changed since its cursor. The server remembers nothing of any one page."""

import hashlib
import json
import threading
import uuid
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from azure_harness.dashboard.comparing import standings_beside
from azure_harness.dashboard.states import FoundState, States
from azure_harness.results.secrets import Secrets
from azure_harness.terraform.data_dir import known_roots
from azure_harness.views import cloud_view, request_views, rule_views
from fake_azure import Cloud, Exchange, Response

_REQUESTS_AT_ONCE = 2000


class Feed:
    """Safe to share between threads."""

    def __init__(self, cloud: Cloud, home: Path) -> None:
        self._cloud = cloud
        self._home = home
        self._lock = threading.Lock()
        self._states = States(cloud, home)
        self._found: list[FoundState] = []
        self._secrets = Secrets()
        self._edition = uuid.uuid4().hex  # A new one makes every page drop the requests that it holds.
        self._commands = 0
        self._once_there: set[str] = set()
        self._drawn_from: object = None
        self._picture: dict[str, Any] = {}
        self._picture_tag = ""

    @contextmanager
    def terraform_running(self) -> Iterator[None]:
        """The journal outlasts a state, so its secrets are learnt even while no page is open."""
        self._count_command(1)
        try:
            yield
        finally:
            self._count_command(-1)

    def news(self, cursor: Mapping[str, str]) -> Response:
        """204 if there is none. The answer holds the cursor to send next time."""
        since = cursor.get("since", "0")
        if not since.isdecimal():
            raise ValueError("'since' must be a whole number.")
        with self._lock:
            self._follow_states()
            self._follow_cloud()
            journal = self._cloud.journal
            position = int(since) if cursor.get("edition") == self._edition else 0
            pending = journal.since(position)
            exchanges = pending[:_REQUESTS_AT_ONCE]
            now = {
                "edition": self._edition,
                "start": str(journal.start),
                "since": str(exchanges[-1].number if exchanges else position),
                "picture": self._picture_tag,
                "commands": str(self._commands),
            }
            if now == dict(cursor):
                return Response(204)
            news = {
                "cursor": now,
                "requests": request_views(exchanges, self._secrets),
                "rules": rule_views(exchanges),
                "more": len(pending) > len(exchanges),
                "dropped": journal.dropped,
                "picture": self._picture if cursor.get("picture") != self._picture_tag else None,
            }
        return Response(200, {"Content-Type": "application/json"}, json.dumps(news).encode())

    def _count_command(self, change: int) -> None:
        with self._lock:
            self._commands += change
            self._follow_states()

    def _follow_states(self) -> None:
        found, known = self._states.look(), self._secrets.known
        changed = [each for each in found if each not in self._found]
        self._found = found
        for each in changed:
            self._secrets.learn_state(each.state)
        if changed and (learnt := self._secrets.known - known):
            self._drawn_from = None
            texts = map(_text_of, self._cloud.journal.since(0))
            if any(secret in text for text in texts for secret in learnt):
                self._edition = uuid.uuid4().hex

    def _follow_cloud(self) -> None:
        # Without Terraform there is nothing to compare with. With it, a lost state leaves orphans.
        compares = bool(self._found or known_roots(self._home))
        sources = (self._cloud.revision, self._found, compares)
        if sources == self._drawn_from:
            return
        resources, secrets = self._cloud.resources(), self._secrets
        self._once_there.update(resource["id"].lower() for resource in resources)
        self._picture = {
            "cloud": cloud_view(resources, secrets),
            "standings": standings_beside(resources, self._found, secrets, self._once_there)
            if compares
            else {},
            "states": [_summary(each, secrets) for each in self._found],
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
