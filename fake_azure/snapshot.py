"""A cloud in a file: one JSON document, with a format number. The journal is not part of it."""

import json
from collections.abc import Iterable
from os import PathLike
from pathlib import Path
from typing import Any

from fake_azure import rulebook
from fake_azure.cloud import Cloud
from fake_azure.core import documents
from fake_azure.files import write_atomically

FORMAT = 1


class SnapshotError(Exception):
    """A snapshot cannot be written or opened. The file is left as it was."""


def save_cloud(cloud: Cloud, path: str | PathLike[str]) -> None:
    """Write the cloud to a file, atomically."""
    with cloud._lock:
        store = cloud._store
        tables = _join({name: _join(store.texts(name)) for name in store.table_names()})
    head = {"format": FORMAT, "seed": cloud.seed, "subscriptions": cloud._settings.subscriptions}
    text = _join({**{name: documents.dump(value) for name, value in head.items()}, "tables": tables})
    try:
        write_atomically(Path(path), text.encode())
    except OSError as error:
        raise SnapshotError(f"Cannot save the cloud to {path}: {error.strerror}.") from error


def load_cloud(path: str | PathLike[str], *, without_rules: Iterable[str] = ()) -> Cloud:
    """Open a saved cloud. Which rules are off is a choice for each run, and is not saved."""
    rules_off = rulebook.switchable(without_rules)
    try:
        return _restore(json.loads(Path(path).read_bytes()), path, rules_off)
    except OSError as error:
        raise SnapshotError(f"Cannot read the saved cloud {path}: {error.strerror}.") from error
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise SnapshotError(f"{path} is damaged, or is not a saved cloud ({error!r}).") from error


def _restore(snapshot: Any, path: str | PathLike[str], rules_off: frozenset[str]) -> Cloud:
    if snapshot["format"] > FORMAT:
        raise SnapshotError(
            f"{path} has format {snapshot['format']}, and this fakeazure reads formats up to {FORMAT}. "
            "Upgrade fakeazure to open it."
        )
    cloud = Cloud(seed=snapshot["seed"], subscriptions=snapshot["subscriptions"], without_rules=rules_off)
    for name, rows in snapshot["tables"].items():
        for key, value in rows.items():
            cloud._store.set_text(name, key, documents.dump(value))
    return cloud


def _join(members: dict[str, str]) -> str:
    """An object from members that are JSON text already, one to a line."""
    return "{\n" + ",\n".join(f"{documents.dump(name)}:{text}" for name, text in members.items()) + "\n}"
