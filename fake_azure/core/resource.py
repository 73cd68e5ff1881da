"""One resource, as the store hands it out."""

from dataclasses import dataclass, field
from typing import Any, TypeVar

from fake_azure.core import documents
from fake_azure.core.documents import Document
from fake_azure.core.ids import ResourceId

T = TypeVar("T")


@dataclass
class Resource:
    """A private copy: a change takes effect only when it is put back in the store.

    `body` is what a GET shows, less the id, the etag, inline children and whatever else is worked out on
    reading. `private` is what Azure knows and never shows.
    """

    id: ResourceId
    body: Document = field(default_factory=dict)
    private: Document = field(default_factory=dict)

    @property
    def name(self) -> str:
        return self.id.name

    def read(self, path: str, kind: type[T]) -> T | None:
        return documents.read(self.body, path, kind)

    def read_list(self, path: str, kind: type[T]) -> list[T]:
        return documents.read_list(self.body, path, kind)

    def put(self, path: str, value: Any) -> None:
        documents.put(self.body, path, value)

    def pop(self, path: str) -> Any:
        return documents.pop(self.body, path)
