"""Reads a YAML file into plain data, remembering the line that each part came from."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from fake_azure.files.text import MEGABYTE, MakeError, read_text

Location = tuple[str | int, ...]

_MAX_DEPTH = 100
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_TAG = "tag:yaml.org,2002:"
_SCALAR_TAGS = {_TAG + name for name in ("str", "int", "float", "bool", "null", "timestamp", "value")}
_TOO_LARGE = "may hold at most 1 MB, also after its aliases are expanded."
_TOO_DEEP = f"may nest at most {_MAX_DEPTH} levels deep."
_UNSEEN = {
    r"^ *\t": "is indented with a tab. Use spaces.",
    r"(?:^|[:-]) *\xa0": "has a no-break space, as pasted text often does. Use a plain space.",
}


@dataclass(frozen=True)
class YamlDocument:
    path: Path
    data: Any
    root: yaml.Node
    make_error: MakeError

    def line_of(self, location: Location) -> int:
        """The line of the deepest part of the location that the file has."""
        node, line = self.root, self.root.start_mark.line
        for part in location:
            if isinstance(node, yaml.SequenceNode) and isinstance(part, int):
                node = node.value[part]
                line = node.start_mark.line
            elif isinstance(node, yaml.MappingNode):
                for key, value in node.value:
                    if key.value == part:
                        node, line = value, key.start_mark.line
                        break
        return line + 1

    def error(self, location: Location, message: str) -> Exception:
        return self.make_error(f"{self.path}:{self.line_of(location)}: {message}")


def read_yaml(path: Path, kind: str, make_error: MakeError) -> YamlDocument:
    """`kind` is what messages call the file, and `make_error` is given each message."""
    text = read_text(path, kind, make_error)
    try:
        yaml.reader.Reader(text)  # It places a forbidden character in the text, and libyaml in its bytes.
        _refuse_deep_nesting(text)
        root = yaml.compose(text, Loader=_LOADER)
        if root is None:
            raise make_error(f"{path}: The file is empty.")
        return YamlDocument(path, _Builder().build(root, depth=1), root, make_error)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        line = min(line, text.count("\n") + 1)  # libyaml puts the end of a file on a line of its own.
        cause = ", ".join(part for part in (error.context, error.problem) if part)
        lead = "" if isinstance(error, _Refused) else "This is not valid YAML: "
        if "nesting depth" in cause:  # libyaml reads ahead, and may meet its own limit first.
            cause = _TOO_DEEP
        if cause in (_TOO_LARGE, _TOO_DEEP):
            lead = f"A {kind} file "
        raise make_error(f"{path}:{line}: {lead}{cause}{_unseen_cause(text, line)}") from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        raise make_error(
            f"{path}:{line}: YAML does not allow the character U+{error.character:04X}."
        ) from None


def _unseen_cause(text: str, line: int) -> str:
    """What an editor does not show. The parser may notice it only on the next line."""
    for number, each in list(enumerate(text.split("\n", line)[:line], start=1))[-2:]:
        for pattern, advice in _UNSEEN.items():
            if re.search(pattern, each):
                return f" (Line {number} {advice})"
    return ""


class _Refused(yaml.MarkedYAMLError):
    """Valid YAML that our files may not hold."""

    def __init__(self, where: yaml.Node | yaml.Event, message: str) -> None:
        mark: Any = where.start_mark
        super().__init__(problem=message, problem_mark=mark)


def _refuse_deep_nesting(text: str) -> None:
    """The composer recurses, so depth is measured on the parser's events first."""
    depth = 0
    for event in yaml.parse(text, Loader=_LOADER):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > _MAX_DEPTH:
            raise _Refused(event, _TOO_DEEP)


class _Builder:
    """Expands aliases while counting what they expand to."""

    def __init__(self) -> None:
        self._size = 0

    def build(self, node: yaml.Node, depth: int) -> Any:
        if isinstance(node, yaml.ScalarNode):
            self._count(node, len(node.value) + 1)
            return _scalar(node)
        self._count(node, 2)
        if depth > _MAX_DEPTH:
            raise _Refused(node, _TOO_DEEP)
        if isinstance(node, yaml.SequenceNode):
            return [self.build(item, depth + 1) for item in node.value]
        return self._mapping(node, depth)

    def _mapping(self, node: yaml.Node, depth: int) -> dict[str, Any]:
        own: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        for key, value in node.value:
            if not isinstance(key, yaml.ScalarNode):
                raise _Refused(key, "A key must be text. Put quotes around it.")
            if key.value.startswith("\xa0") and not key.style:
                raise _Refused(key, "A key cannot start with white space.")
            self._count(key, len(key.value) + 1)
            if key.tag == _TAG + "merge":
                merged = self._merged(value, depth) | merged
            elif key.value in own:
                raise _Refused(key, f"The key '{key.value}' appears twice, so one would be ignored.")
            else:
                own[key.value] = self.build(value, depth + 1)
        return merged | own

    def _merged(self, node: yaml.Node, depth: int) -> dict[str, Any]:
        built = self.build(node, depth + 1)
        sources = built if isinstance(built, list) else [built]
        if not all(isinstance(source, dict) for source in sources):
            raise _Refused(node, "'<<' takes a mapping or a list of mappings.")
        return {key: value for source in reversed(sources) for key, value in source.items()}

    def _count(self, node: yaml.Node, size: int) -> None:
        self._size += size
        if self._size > MEGABYTE:
            raise _Refused(node, _TOO_LARGE)


def _scalar(node: yaml.ScalarNode) -> Any:
    """Converts only what loses nothing, so 3.10, 0123, no and 2024-01-01 all stay text."""
    text: str = node.value
    kind = node.tag.removeprefix(_TAG)
    if node.tag not in _SCALAR_TAGS:
        raise _Refused(node, f"The tag {node.tag} is not supported. Put quotes around the value.")
    if "\0" in text:
        raise _Refused(node, "Text cannot hold the character U+0000.")
    if kind == "null":
        return None
    if kind == "bool" and text.lower() in ("true", "false"):
        return text.lower() == "true"
    if kind == "int" and re.fullmatch(r"0|-?[1-9][0-9]{0,30}", text):
        return int(text)
    if kind == "float" and re.fullmatch(r"-?[0-9]+\.[0-9]+", text) and str(float(text)) == text:
        return float(text)
    return text
