"""For the types whose PUT, unlike most, does not reset what it leaves out."""

from fake_azure.core import documents
from fake_azure.core.hooks import Write


def keep_omitted(write: Write, *paths: str) -> None:
    """Each of these members that the request leaves out keeps its value."""
    for path in paths:
        kept = documents.find(write.previous.body, path) if write.previous else None
        if kept is not None and documents.find(write.sent, path) is None:
            write.resource.put(path, documents.copy(kept))
