"""The data plane's errors, which may hold a finer code inside."""

from dataclasses import dataclass
from typing import Any

from fake_azure.core.documents import Document
from fake_azure.core.errors import ErrorForm
from fake_azure.core.resource import Resource


@dataclass(frozen=True)
class VaultError(ErrorForm):
    inner: str
    """May hold placeholders, as the message does."""

    def error(self, values: dict[str, Any]) -> Document:
        return {**super().error(values), "innererror": {"code": self.inner.format(**values)}}


def label(vault: Resource) -> str:
    """A vault as the messages name it."""
    return f"{vault.name};location={vault.read('location', str)}"
