"""A fake Azure that says no where Azure says no. The names listed here are its whole public interface."""

from typing import TYPE_CHECKING, Any

from fake_azure.catalog.lookup import CatalogError
from fake_azure.cloud import Cloud
from fake_azure.core.identity import Identity
from fake_azure.core.journal import Change, Effect, Exchange, Journal
from fake_azure.core.messages import Request, Response
from fake_azure.core.rules import Confidence, Rule, UnknownRule
from fake_azure.faults.hold import Hold
from fake_azure.faults.matching import Match
from fake_azure.rulebook import all_rules
from fake_azure.snapshot import load_cloud, save_cloud
from fake_azure.snapshot_format import SnapshotError
from fake_azure.transport.mock import mock_azure

if TYPE_CHECKING:
    from fake_azure.faults.description import Fault
    from fake_azure.transport.server import Server

__all__ = [
    "CatalogError",
    "Change",
    "Cloud",
    "Confidence",
    "Effect",
    "Exchange",
    "Fault",
    "Hold",
    "Identity",
    "Journal",
    "Match",
    "Request",
    "Response",
    "Rule",
    "Server",
    "SnapshotError",
    "UnknownRule",
    "all_rules",
    "load_cloud",
    "mock_azure",
    "save_cloud",
]


def __getattr__(name: str) -> Any:
    # asyncio and TLS are slow to import, and a cloud that is used in process does not need them.
    if name == "Fault":
        from fake_azure.faults.description import Fault

        return Fault
    if name == "Server":
        from fake_azure.transport.server import Server

        return Server
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
