"""The journal as the timeline needs it, and the rules that it names."""

from collections.abc import Iterable, Mapping
from typing import Any

from azure_harness.reporting.views.cloud import View
from azure_harness.results.answers import is_telling, rules_that_spoke
from azure_harness.results.secrets import Secrets, mask_unseen
from azure_harness.text import shortened
from fake_azure import Exchange, Rule

_LONGEST_ASIDE = 2000  # Lists of providers and locations are long, and the same in every run.


def request_views(exchanges: Iterable[Exchange], secrets: Secrets | None = None) -> list[View]:
    """In order. A member with nothing to say is left out."""
    secrets = secrets or Secrets()
    return [_view(secrets.hide_in_exchange(exchange)) for exchange in exchanges]


def rule_views(
    exchanges: Iterable[Exchange], known: Mapping[str, Rule], *others: str | None
) -> dict[str, View]:
    """The rules that spoke in these exchanges, and any others that are named."""
    rules = rules_that_spoke(exchanges, known) | {
        name: known[name] for name in others if name and name in known
    }
    return {
        rule.name: {
            "says": rule.says,
            "confidence": str(rule.confidence),
            "caveat": rule.caveat,
            "evidence": list(rule.evidence),
        }
        for _, rule in sorted(rules.items())
    }


def _view(exchange: Exchange) -> View:
    answer = exchange.response_body
    if not (exchange.resource_type or exchange.is_write):
        answer = shortened(answer, _LONGEST_ASIDE)
    view: dict[str, Any] = {
        "host": "" if exchange.host == "management.azure.com" else exchange.host,
        "query": mask_unseen("&".join(f"{name}={value}" for name, value in exchange.query.items())),
        "write": exchange.is_write,
        "refused": is_telling(exchange) and not exchange.not_modelled,
        "gap": exchange.not_modelled,
        "code": exchange.error_code,
        "message": exchange.error_message,
        "rule": exchange.refused_by,
        "fault": exchange.fault,
        "body": exchange.request_body,
        "answer": answer,
        "changes": [{"action": each.action, "id": each.resource_id} for each in exchange.changes],
        "effects": [
            {"rule": each.rule, "key": each.resource_id.lower().rstrip("/"), "text": each.text}
            for each in exchange.effects
        ],
    }
    return {
        "number": exchange.number,
        "method": exchange.method,
        "path": exchange.path,
        "status": exchange.status,
        **{name: value for name, value in view.items() if value},
    }
