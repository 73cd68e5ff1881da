"""When to strike. Each moment is a condition, so none depends on the speed of the machine."""

import http.client
import json
from contextlib import closing
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from tools.interrupts.watched import Watched

_NOTES = "fakeazure-*/tmp/*.note"  # in the temporary folder that a confined provisioner gets
_HELD = {"match": {"method": "PUT", "type": "Microsoft.Resources/resourceGroups"}, "delay": 600}


def _importing(command: Watched, _notes: Path, /) -> bool:
    """The first library that the command line needs, or the first of the cloud's modules under pytest."""
    return command.wait_until(lambda: " typer." in command.output or " fake_azure." in command.output)


def _server_starting(command: Watched, _notes: Path, /) -> bool:
    return command.wait_until(lambda: " aiohttp." in command.output)


def _provider_starting(command: Watched, _notes: Path, /) -> bool:
    return command.wait_until(lambda: any("terraform-provider-" in each for each in command.running()))


def _provisioner_sleeping(command: Watched, notes: Path, /) -> bool:
    return command.wait_until(lambda: any(notes.glob(_NOTES)))


def _request_held(command: Watched, notes: Path, /) -> bool:
    def is_held(note: Path) -> bool:
        if not (armed := note.with_suffix(".armed")).exists():
            _control(note, "PUT", "faults/held", json.dumps(_HELD))
            armed.touch()
        return any(fault["strikes"] for fault in _control(note, "GET", "faults")["faults"])

    try:
        return command.wait_until(lambda: any(map(is_held, notes.glob(_NOTES))))
    except (OSError, http.client.HTTPException):  # The cloud has gone.
        return False


def _control(note: Path, method: str, path: str, body: str | None = None) -> Any:
    address, token = note.read_text().split()
    url = urlsplit(address)
    with closing(http.client.HTTPConnection(url.netloc)) as connection:
        connection.request(method, f"{url.path}/{path}", body, {"Authorization": f"Bearer {token}"})
        return json.load(connection.getresponse())


# Each waits for its moment, and is false if that never came.
WHILE_STARTING = {"imports": _importing, "server": _server_starting, "provider": _provider_starting}
MID_APPLY = {"provisioner": _provisioner_sleeping, "request": _request_held}
MOMENTS = WHILE_STARTING | MID_APPLY
