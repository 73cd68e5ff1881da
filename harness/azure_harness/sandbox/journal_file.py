"""A journal on disk, an exchange a line, which outlasts the processes that add to it."""

import json
from collections.abc import Iterable
from dataclasses import asdict, replace
from pathlib import Path

from azure_harness.errors import BadInput
from fake_azure import Change, Effect, Exchange
from fake_azure.files.writing import append_durably


def append_exchanges(file: Path, exchanges: Iterable[Exchange]) -> None:
    """Answers' bodies are left out. A line starts with its newline, so one cut short spoils no other."""
    kept = [replace(exchange, response_body="") for exchange in exchanges]
    lines = [b"\n" + json.dumps(asdict(exchange)).encode() for exchange in kept]
    if any(exchange.changes for exchange in kept):
        append_durably(file, lines)
    else:
        with file.open("ab") as stream:
            stream.writelines(lines)


def read_exchanges(file: Path) -> list[Exchange]:
    exchanges = []
    for number, line in enumerate(file.read_bytes().splitlines(), start=1):
        try:
            fields = json.loads(line)
            fields["effects"] = tuple(Effect(**each) for each in fields["effects"])
            fields["changes"] = tuple(Change(**each) for each in fields["changes"])
            exchanges.append(Exchange(**fields))
        except ValueError:
            continue  # Cut short by a kill, before its request took effect.
        except (KeyError, TypeError):
            raise BadInput(f"{file}:{number}: The journal is damaged: this is no exchange.") from None
    return exchanges
