"""As much of a run as a comparison needs, with a word in place of whatever two runs have by chance.

Both runs go through the same replacements. So a constant that happens to look like one run's random value
still compares equal.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Self

from azure_harness.results import RunResult
from azure_harness.results.drawn import DYNAMIC_ADDRESS, GUID, UNMISTAKABLE, drawn_values
from azure_harness.results.records import traffic_of
from fake_azure import Exchange


@dataclass(frozen=True)
class Call:
    method: str
    host: str
    path: str
    query: Mapping[str, str]
    body: str | None
    """None unless it is a write."""
    status: int
    code: str | None = None

    @classmethod
    def of(cls, exchange: Exchange) -> Self:
        each, body = exchange, exchange.request_body if exchange.is_write else None
        return cls(each.method, each.host, each.path, each.query, body, each.status, each.error_code)


@dataclass(frozen=True)
class Step:
    name: str | None
    calls: Sequence[Call]


@dataclass(frozen=True)
class Recording:
    label: str
    steps: Sequence[Step]
    drawn: Mapping[str, str] = field(default_factory=dict)
    """Values that a repeat would not share, each with a word for what it is."""
    passed: bool = True
    dropped: int = 0
    """How many exchanges the journal had to forget."""

    @classmethod
    def of_exchanges(cls, label: str, exchanges: Sequence[Exchange]) -> Self:
        """A bare journal has no steps, and does not tell which names were random."""
        return cls(label, [Step(None, list(map(Call.of, exchanges)))], drawn_values(exchanges, {}))

    @classmethod
    def of_run(cls, result: RunResult) -> Self:
        traffic = traffic_of(result)
        steps = [Step(name, list(map(Call.of, exchanges))) for name, exchanges in traffic.steps]
        return cls(traffic.tools or result.name, steps, traffic.drawn, traffic.passed, traffic.dropped)

    @property
    def calls(self) -> list[Call]:
        return [call for step in self.steps for call in step.calls]


_TOKEN = re.compile(rf"{GUID.pattern}|\b[0-9a-f]{{32}}\b", re.IGNORECASE)
_MEMBER = re.compile(r'"([^"\\]*)"\s*:\s*"([^"\\]*)"')
_REFERENCE = re.compile(r"(?:id|scope)\Z", re.IGNORECASE)
_TIME = re.compile(
    r"(?:\d{4}-\d\d-\d\d[T ]|\w{3}, \d\d \w{3} \d{4} )\d\d:(\d\d:\d\d)"
    r"(?:\.\d+)?(?:Z|[+-]\d\d:\d\d| GMT| UTC)?"
)
_CHOSEN_TIMES = ("00:00", "59:59")  # A clock is hardly ever read on the hour, and a person often writes it.


class Blur:
    def __init__(self, one: Recording, other: Recording, ignored: Sequence[re.Pattern[str]] = ()) -> None:
        self._ignored = ignored
        self._words = dict.fromkeys([*_own_tokens(one, other), *_own_tokens(other, one)], "guid")
        self._words |= _drawn_words(one, other)
        longest_first = sorted(self._words, key=len, reverse=True)
        self._pattern = re.compile("|".join(map(_pattern_for, longest_first)) or "(?!)", re.IGNORECASE)

    def __call__(self, text: str) -> str:
        for pattern in self._ignored:
            text = pattern.sub(lambda found: "{ignored}" if found[0] else "", text)
        text = _TIME.sub(lambda time: time[0] if time[1] in _CHOSEN_TIMES else "{time}", text)
        return self._pattern.sub(lambda found: f"{{{self._words.get(found[0].lower(), 'random')}}}", text)

    def number(self, value: int) -> int | str:
        return self(str(value)) if str(value) in self._words else value


def _drawn_words(one: Recording, other: Recording) -> dict[str, str]:
    pairs = one.drawn.items() ^ other.drawn.items()
    words: defaultdict[str, set[str]] = defaultdict(set)
    for value, word in pairs:
        words[value].add(word)
    # Where a value could be either of two things, every value of both gets one word.
    unclear = {word for value, word in pairs if len(words[value]) > 1 or len(value) < UNMISTAKABLE}
    drawn = {value: "random" if word in unclear else word for value, word in pairs}
    both = (*one.drawn.items(), *other.drawn.items())
    return drawn | {value: word for value, word in both if word == DYNAMIC_ADDRESS}


def _pattern_for(value: str) -> str:
    """A number or an address is not looked for inside a longer one, nor a letter or two inside a word."""
    escaped = re.escape(value)
    if re.fullmatch(r"[\d.]+", value):
        return escaped if value.isdecimal() and len(value) >= UNMISTAKABLE else rf"(?<!\d){escaped}(?!\d)"
    return escaped if len(value) > 2 else rf"{escaped}(?![a-z])"


def _own_tokens(recording: Recording, other: Recording) -> set[str]:
    """GUIDs and versions that only this run has, but for those that just refer to something."""
    theirs = "\n".join(f"{call.path} {call.query} {call.body}" for call in other.calls)
    own = {token.lower() for call in recording.calls for token in _drawable(call)}
    return own - set(_TOKEN.findall(theirs.lower()))


def _drawable(call: Call) -> Iterator[str]:
    """Another principal or role is a real difference, and another name for an assignment is not."""
    yield from (token for token in _TOKEN.findall(call.path) if call.method != "GET" or "-" not in token)
    for name, value in (*_MEMBER.findall(call.body or ""), *call.query.items()):
        yield from (
            token for token in _TOKEN.findall(value) if not (_REFERENCE.search(name) and "-" in token)
        )
