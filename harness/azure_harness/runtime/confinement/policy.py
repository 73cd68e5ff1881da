"""What one confined command may do, as plain data that another process can be given."""

import json
from collections.abc import Iterable, Sequence
from typing import NamedTuple


class Policy(NamedTuple):
    """A folder stands for all that is below it. The paths are real ones, with no link in them."""

    readable: Sequence[str]
    writable: Sequence[str]
    port: int
    """The fake's, on 127.0.0.1."""
    hosts: Sequence[str]
    """Loopback addresses that the user allowed. Clients never ask a proxy for those."""
    stops: str
    """A file that gets a line for each thing that the gate refuses."""
    has_remote_provisioner: bool = False

    @classmethod
    def read(cls, text: str) -> "Policy":
        return cls(*json.loads(text))

    def written(self) -> str:
        return json.dumps(self)


def is_within(path: str, folders: Iterable[str]) -> bool:
    return any(f"{path}/".startswith(f"{folder.rstrip('/')}/") for folder in folders)
