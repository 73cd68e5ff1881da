"""The outline of a configuration file, whichever syntax it is written in, and the reader of JSON syntax."""

import codecs
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeAlias


@dataclass(frozen=True)
class Scalar:
    """A literal, or a bare reference such as `azurerm.west`."""

    value: str | bool
    file: Path
    span: tuple[int, int]
    line: int
    is_reference: bool = False

    @property
    def text(self) -> str:
        return str(self.value)


Value: TypeAlias = Scalar | dict[str, Scalar]


@dataclass
class Block:
    """Holds only the attributes that can be read without evaluating anything. A file is a nameless block."""

    type: str = ""
    labels: tuple[str, ...] = ()
    attributes: dict[str, Value] = field(default_factory=dict)
    blocks: list["Block"] = field(default_factory=list)
    is_doubtful: bool = False

    def children(self, *types: str) -> list["Block"]:
        return [block for block in self.blocks if block.type in types]

    def scalar(self, name: str) -> Scalar | None:
        value = self.attributes.get(name)
        return value if isinstance(value, Scalar) else None

    def text(self, name: str) -> str:
        scalar = self.scalar(name)
        return scalar.text if scalar else ""


_STRING = re.compile(rb'"(?:[^"\\]|\\.)*+"')
# JSON does not tell blocks from objects, so: the blocks that matter inside each block, and their labels.
_LABELS = {
    "": {
        "terraform": 0,
        "import": 0,
        "removed": 0,
        "provider": 1,
        "variable": 1,
        "module": 1,
        "check": 1,
        "run": 1,
        "resource": 2,
        "data": 2,
        "ephemeral": 2,
        "action": 2,
    },
    "terraform": {"required_providers": 0, "cloud": 0, "backend": 1, "encryption": 0},
    "encryption": {"key_provider": 2, "method": 2},
    "check": {"data": 2},
    "resource": {"provisioner": 1},
    "removed": {"provisioner": 1},
    "run": {"module": 0},
}


def parse_json(file: Path, data: bytes) -> Block:
    """Raises ValueError, or its subclass JSONDecodeError, unless the file holds JSON."""
    if data.startswith(codecs.BOM_UTF8):
        data = b"   " + data[3:]
    json.loads(data.decode())
    return _Document(file, data).outline()


class _Document:
    """Each string is swapped for its number before decoding, which keeps its position and repeated keys."""

    def __init__(self, file: Path, data: bytes) -> None:
        self._file = file
        self._data = data
        self._strings: list[Scalar] = []

    def outline(self) -> Block:
        document = json.loads(_STRING.sub(self._number, self._data))
        return self._fill(Block(), document)

    def _number(self, match: re.Match[bytes]) -> bytes:
        line, start = (self._strings[-1].line, self._strings[-1].span[0]) if self._strings else (1, 0)
        line += self._data.count(b"\n", start, match.start())
        self._strings.append(Scalar(json.loads(match[0]), self._file, match.span(), line))
        return b'"%d"' % (len(self._strings) - 1)

    def _members(self, node: object) -> Iterator[tuple[str, object]]:
        for each in node if isinstance(node, list) else [node]:
            for key, value in each.items() if isinstance(each, dict) else ():
                if (name := self._strings[int(key)].text) != "//":
                    yield name, value

    def _fill(self, block: Block, node: object) -> Block:
        nested = _LABELS.get(block.type, {})
        for name, member in self._members(node):
            if name in nested:
                block.blocks += self._blocks(name, (), nested[name], member)
            elif (value := self._value(member)) is not None:
                block.attributes[name] = value
        return block

    def _blocks(self, kind: str, labels: tuple[str, ...], count: int, node: object) -> Iterator[Block]:
        if len(labels) < count:
            for label, member in self._members(node):
                yield from self._blocks(kind, (*labels, label), count, member)
        else:
            for body in node if isinstance(node, list) else [node]:
                yield self._fill(Block(kind, labels), body)

    def _value(self, node: object) -> Value | None:
        if isinstance(node, dict):
            return {name: scalar for name, each in self._members(node) if (scalar := self._scalar(each))}
        return self._scalar(node)

    def _scalar(self, node: object) -> Scalar | None:
        if isinstance(node, str):
            return self._strings[int(node)]
        if isinstance(node, bool | int | float):
            return Scalar(node if isinstance(node, bool) else str(node), self._file, (0, 0), 1)
        return None
