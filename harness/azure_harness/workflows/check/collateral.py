"""Finds collateral damage: harm that the plan did not list."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import Any

from azure_harness.results import Finding, RequestSummary
from azure_harness.terraform.ids import ids_in, is_part_of, is_within, texts_in, wholes_of
from azure_harness.terraform.plan import TerraformPlan
from azure_harness.terraform.state import State
from azure_harness.text import listed, name_of
from fake_azure import Effect, Exchange

Document = Mapping[str, Any]

_BOOKKEEPING = re.compile(
    r"etag|provisioningState|resourceGuid|systemData|(last)?(changed|modified|updated|created|creation)\w*",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Harm:
    before: Document
    after: Document | None
    """None if it was deleted."""
    fields: tuple[str, ...]
    exchange: Exchange
    effect: Effect | None

    @property
    def id(self) -> str:
        return str(self.before["id"])


def by_id(resources: Sequence[Document]) -> dict[str, Document]:
    return {resource["id"].lower(): resource for resource in resources}


def deployed_by(resource: Document) -> set[str]:
    """Empty unless it is a template deployment."""
    return set(texts_in((resource.get("properties") or {}).get("outputResources")))


def find_harm(
    before: Sequence[Document], after: Sequence[Document], exchanges: Sequence[Exchange]
) -> list[Harm]:
    """What is merely added harms nothing, and nor does what Azure notes on one resource about another."""
    old, new = by_id(before), by_id(after)
    found: dict[str, Harm] = {}
    for exchange in exchanges:
        changed = [change.resource_id.lower() for change in exchange.changes]
        deployed = {key for each in changed for key in deployed_by(new.get(each, {}))}
        for key in filter(old.__contains__, changed):
            effects = (each for each in exchange.effects if is_within(key, each.resource_id))
            effect = max(effects, key=lambda each: len(each.resource_id), default=None)
            is_written = exchange.is_write and is_part_of(key, exchange.path)
            is_deployed = any(is_part_of(key, each) for each in deployed)
            if key not in new:
                found[key] = Harm(old[key], None, (), exchange, effect)
            elif (effect or is_written or is_deployed) and (lost := tuple(_losses("", old[key], new[key]))):
                found[key] = Harm(old[key], new[key], lost, exchange, effect)
    return [found[key] for key in sorted(found)]


def _losses(path: str, before: Any, after: Any) -> Iterator[str]:
    if isinstance(before, Mapping):
        for name, value in before.items():
            if path == "tags" or not _BOOKKEEPING.fullmatch(name):
                now = after.get(name) if isinstance(after, Mapping) else None
                yield from _losses(f"{path}.{name}".lstrip("."), value, now)
    elif isinstance(before, list):
        # An item with an id is a child, which is compared by itself, or a back reference.
        items = [item for item in before if not (isinstance(item, Mapping) and "id" in item)]
        left = after if isinstance(after, list) else []
        if any(all(any(_losses(path, item, other)) for other in left) for item in items):
            yield path
    elif before not in (None, "") and str(before).lower() != str(after).lower():
        yield path


_REMOVALS = ("delete", "replace")
_IDENTIFIER = re.compile(r"/subscriptions/.+|[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")


@dataclass(frozen=True)
class Intent:
    """What a plan says of one managed instance."""

    address: str
    action: str
    before: Document
    after: Document

    @cached_property
    def id(self) -> str:
        return (ids_in(self.before)[0] or ids_in(self.after)[0]).lower()

    @cached_property
    def texts(self) -> set[str]:
        return {*texts_in(self.before), *texts_in(self.after)}


def intents_of(plan: TerraformPlan, applied: State) -> list[Intent]:
    """The state after the apply supplies the values that the plan did not know."""
    intents = []
    for entry in plan.raw.get("resource_changes") or ():
        change, instance = entry["change"], applied.instances.get(entry["address"])
        if entry.get("mode") != "data":
            action = change["actions"][0] if len(change["actions"]) == 1 else "replace"
            after = instance.attributes if instance else change.get("after") or {}
            intents.append(Intent(entry["address"], action, change.get("before") or {}, after))
    return intents


def intents_to_destroy(state: State) -> list[Intent]:
    managed = [each for each in state.instances.values() if each.is_managed]
    return [Intent(each.address, "delete", each.attributes, {}) for each in managed]


def find_collateral(
    harms: Sequence[Harm], intents: Sequence[Intent], before: Sequence[Document]
) -> list[Finding]:
    listing = _Listing(intents, before)
    unlisted = [harm for harm in harms if not listing.covers(harm)]
    gone = {harm.id.lower() for harm in unlisted if harm.after is None}
    findings = []
    for harm in unlisted:
        keeper = listing.keeper_of(harm)
        if keeper or gone.isdisjoint(set(wholes_of(harm.id)) - {harm.id.lower()}):
            findings.append(listing.finding(harm, keeper))
    unlisted_ids = {harm.id for harm in unlisted}
    for harm in harms:
        if harm.id not in unlisted_ids:
            findings += [listing.finding(harm, each) for each in listing.undone_by(harm)]
    return findings


def _by_id(intents: Sequence[Intent]) -> defaultdict[str, list[Intent]]:
    found = defaultdict(list)
    for intent in intents:
        found[intent.id].append(intent)
    return found


class _Listing:
    def __init__(self, intents: Sequence[Intent], before: Sequence[Document]) -> None:
        self._kept = [each for each in intents if each.action == "no-op"]
        self._listed = [each for each in intents if each.action not in ("no-op", "forget")]
        self._before = by_id(before)
        self._kept_at, self._listed_at = _by_id(self._kept), _by_id(self._listed)

    def keeper_of(self, harm: Harm) -> Intent | None:
        """The instance that stands for the resource, if the plan says that it stays as it is."""
        keepers = self._kept_at[harm.id.lower()]
        return min(keepers, key=lambda each: "name" not in each.before, default=None)

    def covers(self, harm: Harm) -> bool:
        lists = self._lists_deletion if harm.after is None else self._lists_change
        # Nearly always it is the resource's own instance or its parent's, which spares the long search.
        likely = (each for key in wholes_of(harm.id) for each in self._listed_at[key])
        return any(lists(each, harm) for each in chain(likely, self._listed))

    def undone_by(self, harm: Harm) -> Iterator[Intent]:
        """Associations and the like, which live in a resource that another instance overwrote."""
        if harm.after is None or not self._listed_at[harm.id.lower()]:
            return
        lost = set(filter(_IDENTIFIER.fullmatch, set(texts_in(harm.before)) - set(texts_in(harm.after))))
        for each in self._kept if lost else ():
            is_inside = is_part_of(each.id, harm.id) and (
                each.id not in self._before or "name" not in each.before
            )
            if is_inside and lost & {
                value.lower() for value in each.before.values() if isinstance(value, str)
            }:
                yield each

    def finding(self, harm: Harm, victim: Intent | None) -> Finding:
        writers = self._listed_at[harm.exchange.path.lower()]
        by = f"Applying {writers[0].address}" if writers else "The command"
        what = f"{harm.before.get('type', 'resource')} {name_of(harm.id)}"
        deed = f"deleted {what}" if harm.after is None else f"changed {listed(harm.fields)} of {what}"
        promise = f"listed no change to {victim.address}" if victim else "did not list that"
        return Finding(
            "collateral",
            f"{by} {deed}, though the plan {promise}.",
            victim.address if victim else writers[0].address if writers else None,
            harm.id,
            request=RequestSummary.of(harm.exchange),
            rule=harm.effect.rule if harm.effect else None,
            attributes=harm.fields,
        )

    def _lists_deletion(self, intent: Intent, harm: Harm) -> bool:
        key = harm.id.lower()
        if intent.id == key:
            return intent.action in _REMOVALS
        if self.keeper_of(harm):
            return False
        if self._deploys(intent, key):
            return True
        if intent.action in _REMOVALS:
            managers = (each.get("managedBy") for at, each in self._before.items() if is_within(key, at))
            return is_within(key, intent.id) or any(is_within(str(each), intent.id) for each in managers)
        # An inline block that the plan shows going, or a child that Terraform has no name for.
        return is_part_of(key, intent.id) and (
            name_of(key) in intent.texts or is_part_of(harm.exchange.path, key)
        )

    def _lists_change(self, intent: Intent, harm: Harm) -> bool:
        key, target = harm.id.lower(), harm.exchange.path.lower()
        if intent.id == key or self._deploys(intent, key):
            return True
        # An association is made by writing the resource that it names, or the one that holds its id.
        is_its_write = intent.id != target and (target in intent.texts or is_part_of(intent.id, target))
        if is_its_write and is_part_of(key, target):
            return True
        is_covered = is_within if intent.action in _REMOVALS else is_part_of
        return is_covered(key, intent.id) and not self.keeper_of(harm)

    def _deploys(self, intent: Intent, key: str) -> bool:
        """A template deployment answers for what it had deployed."""
        return any(is_part_of(key, each) for each in deployed_by(self._before.get(intent.id, {})))
