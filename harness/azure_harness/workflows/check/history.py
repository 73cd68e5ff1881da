"""Every exchange of one check, even one that the journal has dropped, and what they say of an orphan."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from azure_harness.results import Finding, Orphan, RequestSummary
from azure_harness.results.orphans import describe_maker
from azure_harness.terraform.ids import wholes_of
from azure_harness.text import name_of
from fake_azure import Change, Exchange, Journal
from fake_azure.embedding import keep_exchanges


class History:
    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self._outlines: list[Exchange] = []
        keep_exchanges(journal, self._keep_outline)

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


def explain_orphans(
    orphans: Sequence[Orphan], addresses: Mapping[str, str], history: Sequence[Exchange]
) -> list[Finding]:
    """`addresses` has the address of each id, in lower case, that the state has ever held."""
    histories = by_resource(history) if orphans else {}
    return [_explain(orphan, addresses, histories.get(orphan.id.lower(), ())) for orphan in orphans]


def _explain(orphan: Orphan, addresses: Mapping[str, str], history: Sequence[Exchange]) -> Finding:
    key = orphan.id.lower()
    address = addresses.get((orphan.deployment or orphan.made_with or key).lower())
    made = [each for each in history if Change("created", orphan.id, orphan.type) in each.changes]
    rules = [effect.rule for each in history for effect in each.effects if effect.resource_id.lower() == key]
    maker = describe_maker(orphan) + (f" ({address})" if address else "")
    return Finding(
        "orphan",
        f"{orphan.type} {name_of(orphan.id)} is left after the destroy. It was made {maker}.",
        address,
        orphan.id,
        request=RequestSummary.of(made[-1]) if made else None,
        rule=rules[-1] if rules else None,
    )
