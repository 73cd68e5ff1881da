"""Every exchange of one check. A finding may rest on one that the journal has had to drop."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace

from azure_harness.check.ids import wholes_of
from fake_azure import Exchange, Journal


class History:
    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self._outlines: list[Exchange] = []
        journal._keep = self._keep_outline

    def since(self, position: int) -> list[Exchange]:
        """As the journal gives them, after those that it dropped, which have no bodies."""
        kept = self._journal.since(position)
        end = kept[0].number if kept else position
        return [*(each for each in self._outlines if position < each.number < end), *kept]

    def _keep_outline(self, exchange: Exchange) -> None:
        self._outlines.append(replace(exchange, request_body="", response_body=""))


def by_resource(exchanges: Iterable[Exchange]) -> Mapping[str, list[Exchange]]:
    """For each id, in lower case, the exchanges that wrote, changed or affected it or a part of it."""
    found = defaultdict(list)
    for exchange in exchanges:
        ids = [exchange.path] if exchange.is_write else []
        ids += [change.resource_id for change in exchange.changes]
        ids += [effect.resource_id for effect in exchange.effects]
        for key in {whole for each in ids for whole in wholes_of(each)}:
            found[key].append(exchange)
    return dict(found)
