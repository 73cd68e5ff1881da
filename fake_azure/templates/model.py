"""A template's sections, checked for shape and size. Nothing is evaluated here."""

from dataclasses import dataclass

from fake_azure.core import documents
from fake_azure.core.documents import Document, Malformed, member
from fake_azure.templates.errors import Flaw, Path, TemplateError

MAX_RESOURCES = 800
_MOST = {"parameters": 256, "variables": 256, "outputs": 64}


@dataclass(frozen=True)
class Declaration:
    """A resource as the template spells it."""

    body: Document
    path: Path
    symbol: str | None = None

    @property
    def children(self) -> list["Declaration"]:
        return _declarations(self.body, self.path)


class Template:
    def __init__(self, document: Document) -> None:
        for name in ("$schema", "contentVersion", "resources"):
            if member(document, name) is None:
                raise Malformed(f"Required property '{name}' not found in JSON. Path 'properties.template'.")
        self.document = document
        self.has_symbols = documents.read(document, "languageVersion", str) not in (None, "1.0")
        self.parameters = objects_in(document, "parameters")
        self.outputs = objects_in(document, "outputs")
        self.definitions = objects_in(document, "definitions")
        self.variables = documents.read(document, "variables", dict) or {}
        self.resources = _declarations(document, ())
        self.functions = {
            f"{documents.read(group, 'namespace', str)}.{name}": function
            for group in documents.read_list(document, "functions", dict)
            for name, function in objects_in(group, "members").items()
        }
        if not self.has_symbols and isinstance(member(document, "resources"), dict):
            raise Malformed(
                "Expected an array, or languageVersion 2.0. Path 'properties.template.resources'."
            )
        for section, most in _MOST.items():
            check_count(section, len(getattr(self, section)), most)


def objects_in(document: Document, section: str) -> dict[str, Document]:
    members = documents.read(document, section, dict) or {}
    for name, value in members.items():
        if not isinstance(value, dict):
            raise Malformed(f"Expected an object. Path '{section}.{name}'.")
    return members


def check_count(section: str, count: int, most: int) -> None:
    if count > most:
        message = f"The number of template {section} limit exceeded. Limit: '{most}' and actual: '{count}'."
        raise TemplateError(Flaw.LIMIT, message, (section,))


def _declarations(holder: Document, path: Path) -> list[Declaration]:
    if isinstance(member(holder, "resources"), dict):
        named = objects_in(holder, "resources")
        return [Declaration(body, (*path, "resources", symbol), symbol) for symbol, body in named.items()]
    listed = documents.read_list(holder, "resources", dict)
    return [Declaration(body, (*path, "resources", index)) for index, body in enumerate(listed)]
