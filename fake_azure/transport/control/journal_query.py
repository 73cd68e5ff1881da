"""Chooses exchanges from the journal by a URL's parameters."""

from collections.abc import Mapping
from dataclasses import asdict
from fnmatch import fnmatchcase

from fake_azure.core.documents import Document
from fake_azure.core.journal import Exchange, Journal
from fake_azure.transport.har import Page, archive

FILTERS = ("method", "host", "path", "status", "error_code", "refused_by", "resource_type", "fault")


def query_journal(journal: Journal, query: Mapping[str, str]) -> Document:
    position, exchanges = _chosen(journal, query)
    return {"position": position, "dropped": journal.dropped, "exchanges": list(map(asdict, exchanges))}


def export_journal(journal: Journal, query: Mapping[str, str]) -> Document:
    position, exchanges = _chosen(journal, query)
    return archive([Page("The journal", exchanges)], {"position": position, "dropped": journal.dropped})


def _chosen(journal: Journal, query: Mapping[str, str]) -> tuple[int, list[Exchange]]:
    """Raises ValueError for a bad parameter."""
    filters = dict(query)
    since = filters.pop("since", "0")
    if not since.isdecimal():
        raise ValueError(f"'since' is a position in the journal, not '{since}'.")
    if unknown := sorted(filters.keys() - FILTERS):
        raise ValueError(f"There is no filter '{unknown[0]}'. Use since, {', '.join(FILTERS)}.")
    position = journal.position
    exchanges = [one for one in journal.since(int(since)) if one.number <= position and _fits(one, filters)]
    return position, exchanges


def _fits(exchange: Exchange, filters: Mapping[str, str]) -> bool:
    return all(
        (value := getattr(exchange, name)) is not None and fnmatchcase(str(value).lower(), pattern.lower())
        for name, pattern in filters.items()
    )
