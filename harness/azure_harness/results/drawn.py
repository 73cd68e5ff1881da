"""Finds the values in a run that a repeat of it would not share."""

import json
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from typing import Any

from azure_harness.results.model import RunResult
from fake_azure import Exchange
from fake_azure.embedding import documents

DYNAMIC_ADDRESS = "dynamic address"
UNMISTAKABLE = 4
"""A shorter value turns up in other text by chance."""
GUID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}", re.IGNORECASE)

_CREATED = re.compile(r"(?<!\S)(\S*\brandom_\S+): Creation complete .*\[id=(.+)\]")
_IS_RANDOM = re.compile(r"(?:^|\.)(?:random|time)_\w+\.")
_ESCAPED = re.compile(r"\\u00([0-9a-f]{2})")  # Go writes <, > and & so.
# An address, or a long text that is neither a resource id nor plain words.
_OPAQUE = re.compile(r"\d+(?:\.\d+){3}\Z|(?!/)(?=.{12}).*(?:\d|[a-z]{20})")
_WORD = re.compile(r"\w+")
_RESULTS = ("id", "result", "hex", "dec", "b64_url", "b64_std", "base64", "unix")
_NO_ID = ("none", "-")
_SHORTEST_CUT = 6


def random_values(result: RunResult) -> dict[str, str]:
    """What `random_*` and `time_*` resources drew, each with its resource's address."""
    values: dict[str, str] = {}
    for step in result.steps:
        # A script may apply and destroy within one step, and leave no state to read.
        values |= {
            value: address for address, value in _CREATED.findall(step.action.output if step.action else "")
        }
        for address, instance in step.state.instances.items():
            if _IS_RANDOM.search(address):
                results = [instance.attributes.get(name) for name in _RESULTS]
                numbers = [str(each) for each in results if isinstance(each, int)]
                values |= dict.fromkeys([*documents.strings(results), *numbers], address)
    return {value: address for value, address in values.items() if value and value not in _NO_ID}


def drawn_values(exchanges: Sequence[Exchange], random: Mapping[str, str]) -> dict[str, str]:
    """The random values and the cloud's own choices, in lower case, each with a word for what it is.

    It holds only what these requests spell out, so it gives away no secret that they do not.
    """
    sent = "".join(map(_request_text, exchanges))
    values = {each: address for value, address in random.items() for each in _spellings(value.lower(), sent)}
    names = [each for each in values if len(each) >= UNMISTAKABLE]
    chosen = _chosen_by_the_cloud(exchanges, sent)
    return {value: what for value, what in chosen if not any(name in value for name in names)} | values


def dynamic_address(document: Mapping[str, Any]) -> str | None:
    """These go lowest free first, so they follow the order of Terraform's parallel requests."""
    address = document.get("privateIPAddress")
    is_dynamic = document.get("privateIPAllocationMethod") == "Dynamic"
    return address if is_dynamic and isinstance(address, str) else None


def _spellings(value: str, sent: str) -> Iterator[str]:
    """A configuration often takes the separators out of a name, or cuts it to fit."""
    for whole in {value, re.sub("[-_]", "", value)} - {""}:
        cuts = (whole[:length] for length in range(len(whole) - 1, _SHORTEST_CUT - 1, -1))
        if whole in sent:
            yield whole
        if len(whole) <= 100:
            yield from (cut for cut in cuts if sent.count(cut) > sent.count(whole[: len(cut) + 1]))


def _request_text(exchange: Exchange) -> str:
    body = exchange.request_body if exchange.is_write else ""
    body = _ESCAPED.sub(lambda escape: chr(int(escape[1], 16)), body)
    return " ".join([exchange.host, exchange.path, *exchange.query.values(), body, "\n"]).lower()


def _chosen_by_the_cloud(exchanges: Sequence[Exchange], sent: str) -> Iterator[tuple[str, str]]:
    """Ids and addresses derive from a resource's name, so they change along with a random one."""
    written = {(each.host, each.path.lower()) for each in exchanges if each.is_write}
    first_sent, sent_so_far = _finder(sent), 0
    for exchange in exchanges:
        sent_so_far += len(_request_text(exchange))
        if (exchange.host, exchange.path.lower()) not in written:
            continue
        for document in _objects(exchange.response_body):
            if (address := dynamic_address(document)) and first_sent(address) >= 0:
                yield address, DYNAMIC_ADDRESS
            for name, value in document.items():
                is_opaque = isinstance(value, str) and value != address and _OPAQUE.match(value)
                if is_opaque and first_sent(value.lower()) >= sent_so_far:
                    yield value.lower(), name


def _finder(text: str) -> Callable[[str], int]:
    """`text.find`, which searches only if the text has each inner word of the value. It seldom has."""
    words = set(_WORD.findall(text))
    return cache(lambda value: text.find(value) if words.issuperset(_WORD.findall(value)[1:-1]) else -1)


def _objects(body: str) -> list[dict[str, Any]]:
    objects: list[dict[str, Any]] = []
    try:
        json.loads(body, object_hook=objects.append)
    except (ValueError, RecursionError):
        return []
    return objects
