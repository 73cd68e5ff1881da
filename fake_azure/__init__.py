"""A fake Azure that says no where Azure says no.

The public interface is what docs/python.md shows. Everything else is private, whether or not its name has
an underscore or is in `__all__`.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from fake_azure.catalog.lookup import CatalogError
    from fake_azure.cloud import Cloud
    from fake_azure.core.identity import Identity
    from fake_azure.core.journal import Change, Effect, Exchange, Journal
    from fake_azure.core.messages import Request, Response
    from fake_azure.core.rules import Confidence, Rule, UnknownRule
    from fake_azure.faults.description import Fault
    from fake_azure.faults.hold import Hold
    from fake_azure.faults.matching import Match
    from fake_azure.rule_examples import RuleResult, run_rule_examples
    from fake_azure.rulebook import all_rules
    from fake_azure.snapshot import load_cloud, save_cloud
    from fake_azure.snapshot_format import SnapshotError
    from fake_azure.transport.mock import mock_azure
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
    "RuleResult",
    "Server",
    "SnapshotError",
    "UnknownRule",
    "all_rules",
    "load_cloud",
    "mock_azure",
    "run_rule_examples",
    "save_cloud",
]

# Each is imported when it is first asked for, so that nobody pays for a part that they do not use.
_HOMES = {
    "CatalogError": "catalog.lookup",
    "Change": "core.journal",
    "Cloud": "cloud",
    "Confidence": "core.rules",
    "Effect": "core.journal",
    "Exchange": "core.journal",
    "Fault": "faults.description",
    "Hold": "faults.hold",
    "Identity": "core.identity",
    "Journal": "core.journal",
    "Match": "faults.matching",
    "Request": "core.messages",
    "Response": "core.messages",
    "Rule": "core.rules",
    "RuleResult": "rule_examples",
    "Server": "transport.server",
    "SnapshotError": "snapshot_format",
    "UnknownRule": "core.rules",
    "all_rules": "rulebook",
    "load_cloud": "snapshot",
    "mock_azure": "transport.mock",
    "run_rule_examples": "rule_examples",
    "save_cloud": "snapshot",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
