"""From two recordings to what differs between them."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from azure_harness.text import counted, listed
from azure_harness.workflows.experiments.wire.bodies import changed_fields, spelt
from azure_harness.workflows.experiments.wire.digest import Digest, Key
from azure_harness.workflows.experiments.wire.recording import Blur, Recording

Change = Literal["added", "dropped", "changed"]


@dataclass(frozen=True)
class VersionChange:
    kind: str
    before: Sequence[str]
    after: Sequence[str]


@dataclass(frozen=True)
class Instance:
    """Where a difference was seen. Values are JSON, and None where nothing was sent."""

    resource: str
    step: str | None
    field: str | None = None
    before: str | None = None
    after: str | None = None


@dataclass(frozen=True)
class FieldChange:
    change: Change
    field: str
    """A body's field, `?NAME` for a parameter of the URL, "(body)", "(answer)" or "(times sent)"."""
    instances: Sequence[Instance]


@dataclass(frozen=True)
class CallChange:
    change: Change
    method: str
    kind: str
    purpose: str | None
    """Whether a PUT creates or updates."""
    instances: Sequence[Instance]
    fields: Sequence[FieldChange] = ()


@dataclass(frozen=True)
class WireDiff:
    before: str
    after: str
    api_versions: Sequence[VersionChange]
    calls: Sequence[CallChange]
    notes: Sequence[str]
    """What limits the comparison. They are no differences."""

    @property
    def is_empty(self) -> bool:
        return not (self.api_versions or self.calls)


def compare(one: Recording, other: Recording, ignored: Sequence[re.Pattern[str]] = ()) -> WireDiff:
    blur, by_step = Blur(one, other, ignored), all(len(each.steps) > 1 for each in (one, other))
    before, after = Digest(one, blur, by_step=by_step), Digest(other, blur, by_step=by_step)
    keys = list(dict.fromkeys([*after.sent, *before.sent]))
    steps = list(dict.fromkeys(key.step for key in keys))
    keys.sort(key=lambda key: (steps.index(key.step), key.place))
    spellings = {key.place.kind.lower(): key.place.kind for key in keys}
    versions = [
        VersionChange(spellings[kind], sorted(before.api_versions[kind]), sorted(after.api_versions[kind]))
        for kind in sorted(before.api_versions.keys() & after.api_versions.keys())
        if before.api_versions[kind] != after.api_versions[kind]
    ]
    groups: defaultdict[tuple[str, str, str], list[Key]] = defaultdict(list)
    for key in keys:
        groups[key.place.kind.lower(), key.purpose, key.method].append(key)
    calls = [call for _, group in sorted(groups.items()) for call in _call_changes(group, before, after)]
    return WireDiff(one.label, other.label, versions, calls, [*_notes(one), *_notes(other)])


def _call_changes(keys: Sequence[Key], before: Digest, after: Digest) -> Iterator[CallChange]:
    def change(kind: Change, instances: Iterable[Instance]) -> CallChange:
        first = keys[0]
        return CallChange(kind, first.method, first.place.kind, first.purpose or None, list(instances))

    lone: tuple[tuple[Change, Digest, Digest], ...] = (("added", after, before), ("dropped", before, after))
    for kind, own, other in lone:
        if found := [key for key in keys if key not in other.sent and not own.sent[key].is_start_up]:
            yield change(kind, map(_instance, found))
    fields: defaultdict[tuple[str, Change], list[Instance]] = defaultdict(list)
    changed = []
    for key in (key for key in keys if key in before.sent and key in after.sent):
        for field, exactly, old, new in _differences(key, before, after):
            kind = "added" if old is None else "dropped" if new is None else "changed"
            fields[field, kind].append(replace(_instance(key), field=exactly, before=old, after=new))
            changed.append(_instance(key))
    if fields:
        finished = [
            FieldChange(kind, field, instances) for (field, kind), instances in sorted(fields.items())
        ]
        yield replace(change("changed", dict.fromkeys(changed)), fields=finished)


def _instance(key: Key) -> Instance:
    return Instance(key.place.name, key.step or None)


def _differences(
    key: Key, before: Digest, after: Digest
) -> Iterator[tuple[str, str, str | None, str | None]]:
    """Each field without and with the names of its lists' items, and its value in both runs."""
    one, other = before.sent[key], after.sent[key]
    for path, (old, new) in changed_fields(before.side(key), after.side(key)).items():
        yield spelt(path, with_names=False) or "(body)", spelt(path, with_names=True) or "(body)", old, new
    for name in {name for name, _ in one.queries ^ other.queries}:
        old, new = (
            ", ".join(sorted(value or '""' for each, value in sent.queries if each == name)) or None
            for sent in (one, other)
        )
        yield f"?{name}", f"?{name}", old, new
    old, new = (listed(sorted(set(sent.answers.values()))) for sent in (one, other))
    if old != new:
        yield "(answer)", "(answer)", old, new
    elif one.accepted != other.accepted:
        yield "(times sent)", "(times sent)", str(one.accepted), str(other.accepted)


def _notes(recording: Recording) -> Iterator[str]:
    if not recording.passed:
        yield f"The run with {recording.label} failed, so it may have stopped early."
    if recording.dropped:
        yield f"The journal of {recording.label} lacks its first {counted(recording.dropped, 'request')}."
