"""Places where a data plane keeps a text under a name. They are in a group of their own, named `kept`."""

import base64
import re
from collections.abc import Callable
from typing import NamedTuple
from urllib.parse import quote, unquote
from xml.etree import ElementTree

from tests.support import planes
from tests.support.storage import BLOCK

_BLOB, _LAKE, _FILE, _TABLE = (
    f"https://kept.{name}.core.windows.net" for name in ("blob", "dfs", "file", "table")
)


class Place(NamedTuple):
    write: Callable
    """Takes `send`, a name and a text, and gives the response."""
    read: Callable
    same_as: Callable = str
    """Names that give the same result here stand for one thing."""


def add_places(azure):
    planes.add_services(azure, azure.add_group("kept"), "kept", "kept", "kept")
    planes.made(azure, "PUT", f"{_BLOB}/box?restype=container")
    planes.made(azure, "PUT", f"{_LAKE}/raw?resource=filesystem")
    planes.made(azure, "PUT", f"{_FILE}/docs?restype=share")
    planes.made(azure, "POST", f"{_TABLE}/Tables", {}, {"TableName": "People"})


def _escaped(name):
    return quote(name, safe="")


def _packed(text):
    return base64.b64encode(text.encode()).decode()


def _unpacked(text):
    return base64.b64decode(text).decode()


def _steps(separators):
    return lambda name: tuple(filter(None, re.split(separators, name)))


def _write_blob(send, name, text):
    return send("PUT", f"{_BLOB}/box/{_escaped(name)}", BLOCK, text)


def _read_blob(send, name):
    page = send("GET", f"{_BLOB}/box?restype=container&comp=list&maxresults=1&prefix={_escaped(name)}")
    listed = ElementTree.fromstring(page.body).find("Blobs/Blob/Name")
    assert (unquote(listed.text) if listed.get("Encoded") else listed.text) == name
    return send("GET", f"{_BLOB}/box/{_escaped(name)}").body.decode()


def _write_path(send, name, text):
    properties = {"x-ms-properties": f"text={_packed(_packed(text))}"}
    return send("PUT", f"{_LAKE}/raw/{_escaped(name)}?resource=file", properties)


def _read_path(send, name):
    properties = send("HEAD", f"{_LAKE}/raw/{_escaped(name)}").headers["x-ms-properties"]
    return _unpacked(_unpacked(properties.removeprefix("text=")))


def _write_file(send, name, text):
    url, data = f"{_FILE}/docs/{_escaped(name)}", f"{text}.".encode()  # A range cannot be empty.
    created = send("PUT", url, {"x-ms-type": "file", "x-ms-content-length": str(len(data))})
    whole = {"x-ms-write": "update", "x-ms-range": f"bytes=0-{len(data) - 1}"}
    return send("PUT", f"{url}?comp=range", whole, data) if created.status < 300 else created


def _read_file(send, name):
    return send("GET", f"{_FILE}/docs/{_escaped(name)}").body.decode()[:-1]


def _entity(name):
    key = _escaped(name.replace("'", "''"))
    return f"{_TABLE}/People(PartitionKey='{key}',RowKey='{key}')"


def _json_place(url_of, same_as=str, name_in=None):
    def read(send, name):
        document = send("GET", url_of(name)).json()
        assert name_in is None or document[name_in] == name
        return document["value"]

    return Place(lambda send, name, text: send("PUT", url_of(name), {}, {"value": text}), read, same_as)


PLACES = [
    Place(_write_blob, _read_blob),
    Place(_write_path, _read_path, _steps("/")),
    Place(_write_file, _read_file, lambda name: _steps(r"[/\\]")(name.lower())),
    _json_place(_entity, name_in="RowKey"),
    _json_place(lambda name: f"https://kept.azconfig.io/kv/{_escaped(name)}", name_in="key"),
    _json_place(lambda name: f"https://kept.azconfig.io/kv/k?label=l{_escaped(name)}l"),
    _json_place(
        lambda name: f"https://kept.vault.azure.net/secrets/{_escaped(name)}?api-version=7.4",
        lambda name: name.lower().strip("/"),
    ),
]
