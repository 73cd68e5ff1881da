"""Hides what an apply has sent until Terraform has said which of it is sensitive."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from azure_harness.results.secrets import JSON_TOKEN, decoded
from azure_harness.terraform.ids import holders_of
from azure_harness.terraform.lookout import Lookout
from azure_harness.text import name_of
from fake_azure import Exchange, Journal
from fake_azure.embedding import MASK, without_state

_NOT_YET = "(hidden until Terraform has said which values are sensitive)"
_SINGLETONS = frozenset({"default", "current"})
_ID_OR_TYPE = re.compile(r"/subscriptions/\S+|Microsoft\.[\w.]+/[\w/]+")
_WORD = re.compile(r"[a-z]+")


class Veil:
    """Make it after reading the cloud and the journal, so that it knows of every command that wrote them."""

    def __init__(self, lookout: Lookout, journal: Journal) -> None:
        doubts = lookout.doubts
        self._found = lookout.found
        self._since = min((each.position for each in doubts), default=None)
        exchanges = [] if self._since is None else journal.since(self._since)
        changes = [change for each in exchanges for change in each.changes]
        self._changed = {each.resource_id.lower() for each in changes}
        self._holders = {holder for each in self._changed for holder in holders_of(each)}
        is_lost = self._since is not None and journal.start > self._since
        self._covers_all = lookout.was_cut_short or is_lost
        self.extent = (self._since, self._covers_all)
        self.is_down = bool(doubts) or self._covers_all
        self._words = {word for each in doubts for word in _WORD.findall(each.declared.source.lower())}
        ids = [each.resource_id for each in changes if each.action == "created"]
        ids += [each.path for each in exchanges if each.resource_type and each.status >= 400]
        self.names: Sequence[str] = [
            each for each in dict.fromkeys(map(name_of, ids)) if not self._is_open_name(each)
        ]
        """New names that the module does not spell out, and so may have made from a secret."""

    def covers(self, exchange: Exchange) -> bool:
        return self._since is not None and exchange.number > self._since

    def over_exchange(self, exchange: Exchange) -> Exchange:
        if not self.covers(exchange):
            return exchange
        return replace(
            exchange,
            request_body=self._over_body(exchange.request_body),
            response_body=self._over_body(exchange.response_body),
            error_message=exchange.error_message and _NOT_YET,
            effects=tuple(replace(each, text=_NOT_YET) for each in exchange.effects),
        )

    def over_resource(self, resource: Mapping[str, Any]) -> Mapping[str, Any]:
        """A parent shows its children, so it is covered with them."""
        key = resource["id"].lower()
        if self._covers_all or key in self._changed or key in self._holders:
            veiled: dict[str, Any] = json.loads(self._over_body(json.dumps(resource)))
            return veiled | {name: resource[name] for name in ("id", "type")}
        return resource

    def _over_body(self, body: str) -> str:
        name = ""

        def veiled(token: re.Match[str]) -> str:
            nonlocal name
            value = decoded(token)
            name = value if token[2] else name
            return token[0] if token[2] or self._is_open(name, value) else f'"{MASK}"'

        is_json = without_state(body).lstrip().startswith(("{", "["))
        return JSON_TOKEN.sub(veiled, body) if is_json else body and _NOT_YET

    def _is_open(self, name: str, value: str) -> bool:
        if not value or ("plain", value) in self._found or _ID_OR_TYPE.fullmatch(value):
            return True
        return self._is_open_name(value) if name == "name" else name == "provisioningState"

    def _is_open_name(self, name: str) -> bool:
        is_spelt_out = self._words.issuperset(_WORD.findall(name.lower())) and not re.search(r"\d{4}", name)
        return is_spelt_out or name in _SINGLETONS or ("plain", name) in self._found
