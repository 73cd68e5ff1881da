"""Outlines a file in HCL's native syntax, and salvages what it can where the grammar stumbles."""

import codecs
import json
import re
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise
from pathlib import Path

import tree_sitter_hcl
from tree_sitter import Language, Node, Parser

from azure_harness.terraform.configuration.syntax import Block, Scalar, Value

# Deep enough for terraform.required_providers, check.data, run.module and terraform.encryption.method.
_DEPTH = 3
_WRAPPERS = ("expression", "literal_value", "collection_value", "template_expr")
_REFERENCE = re.compile(r"[^\W\d][\w-]*(?:\.[\w-]+|\[.*\])*")
_HEADER = re.compile(rb'^[a-z_]+(?:[ \t]+"?[\w-]+"?){0,2}[ \t]*\{', re.MULTILINE)
_KEY_LINE = re.compile(rb"^[ \t]*(?:source|provider|alias)[ \t]*=.*", re.MULTILINE)
_PROVISIONER = re.compile(rb'^[ \t]*provisioner[ \t]+"?([\w-]+)', re.MULTILINE)
_STRINGS_AND_PROSE = re.compile(
    rb'"(?:[^"\\\n]|\\.)*+"|(?:#|//)[^\n]*'
    rb"|(?P<prose>/\*.*?\*/|<<-?(?P<mark>[\w-]+)\r?$.*?^[ \t]*(?P=mark)\r?$)",
    re.DOTALL | re.MULTILINE,
)


@lru_cache(maxsize=512)  # A configuration is read several times for each command.
def parse_native(file: Path, data: bytes) -> Block:
    if data.startswith(codecs.BOM_UTF8):
        data = b"   " + data[3:]  # Padded, so that offsets still hold in the file.
    parser = Parser(Language(tree_sitter_hcl.language()))
    outline = _Source(file, data, parser).parse(0, len(data))
    return outline or _Source(file, _STRINGS_AND_PROSE.sub(_blank_prose, data), parser).salvage()


def _blank_prose(match: re.Match[bytes]) -> bytes:
    """Block comments and heredocs may hold lines that look like blocks."""
    if not match["prose"]:
        return match[0]
    blank = re.sub(rb"[^\n]", b" ", match[0])
    return b'""' + blank[2:] if match["mark"] else blank


@dataclass(frozen=True)
class _Source:
    file: Path
    data: bytes
    parser: Parser
    offset: int = 0  # Where in the file the nodes being read count from.

    def parse(self, start: int, end: int) -> Block | None:
        """The outline of these bytes, unless the grammar rejects them."""
        root = self.parser.parse(self.data[start:end] + b"\n").root_node
        return None if root.has_error else replace(self, offset=start)._fill(Block(), root, _DEPTH)

    def salvage(self) -> Block:
        """Reads each top-level block by itself, so that one odd expression cannot hide the others."""
        outline = Block(is_doubtful=True)
        starts = [match.start() for match in _HEADER.finditer(self.data)]
        for start, end in pairwise([0, *starts, len(self.data)]):
            part = self.parse(start, end)
            outline.blocks += part.blocks if part else self._salvage_block(start, end)
        return outline

    def _salvage_block(self, start: int, end: int) -> list[Block]:
        header = _HEADER.match(self.data, start)
        if not header:
            return []
        kind, *labels = re.findall(r"[\w-]+", header[0].decode())
        provisioners = _PROVISIONER.findall(self.data, start, end)
        block = Block(
            kind, tuple(labels), {}, [Block("provisioner", (each.decode(),)) for each in provisioners]
        )
        # The least indented line wins, because the others belong to nested blocks and objects.
        lines = _KEY_LINE.finditer(self.data, start, end)
        for line in sorted(lines, key=lambda line: len(line[0].lstrip()) - len(line[0])):
            if part := self.parse(*line.span()):
                block.attributes |= part.attributes
        return [block]

    def _fill(self, block: Block, node: Node, depth: int) -> Block:
        for body in _children(node, "body"):
            for attribute in _children(body, "attribute"):
                name, expression = _children(attribute, "identifier", "expression")
                if (value := self._value(expression)) is not None:
                    block.attributes[self._text(name)] = value
            for child in _children(body, "block") if depth else ():
                kind, *labels = (self._name(each) for each in _children(child, "identifier", "string_lit"))
                block.blocks.append(self._fill(Block(kind, tuple(labels)), child, depth - 1))
        return block

    def _value(self, expression: Node) -> Value | None:
        node = _unwrap(expression)
        if node.type != "object":
            return self._scalar(node)
        pairs = (_children(element, "expression") for element in _children(node, "object_elem"))
        return {self._name(key): scalar for key, value in pairs if (scalar := self._scalar(_unwrap(value)))}

    def _scalar(self, node: Node) -> Scalar | None:
        text = self._text(node)
        start, end = self._span(node)
        place = self.file, (start, end), self.data.count(b"\n", 0, start) + 1
        match node.type:
            case "string_lit":
                return Scalar(_unquote(text), *place)
            case "numeric_lit":
                return Scalar(text, *place)
            case "bool_lit":
                return Scalar(text == "true", *place)
            case "expression" | "variable_expr" if _REFERENCE.fullmatch(text):
                return Scalar(text, *place, is_reference=True)
        return None

    def _name(self, node: Node) -> str:
        return self._text(node).strip('"')

    def _text(self, node: Node) -> str:
        return self.data[slice(*self._span(node))].decode(errors="replace").strip()

    def _span(self, node: Node) -> tuple[int, int]:
        return self.offset + node.start_byte, self.offset + node.end_byte


def _children(node: Node, *types: str) -> list[Node]:
    return [child for child in node.named_children if child.type in types]


def _unwrap(node: Node) -> Node:
    while node.type in _WRAPPERS and node.named_child_count == 1:
        node = node.named_children[0]
    return node


def _unquote(text: str) -> str:
    try:
        return str(json.loads(text, strict=False))
    except ValueError:
        return text[1:-1]
