"""The outline of a configuration file, whichever syntax it is written in."""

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
