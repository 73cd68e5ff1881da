"""Turns orphans into findings."""

from collections.abc import Mapping, Sequence

from azure_harness.check.history import by_resource
from azure_harness.results import Finding, Orphan, RequestSummary
from azure_harness.results.orphans import describe_maker
from azure_harness.text.wording import name_of
from fake_azure import Change, Exchange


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
