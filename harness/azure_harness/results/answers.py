"""Says in plain lines what Azure really answered, which the provider's error often hides."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from azure_harness.text import counted, one_line
from fake_azure import Exchange, Rule

_NAMED_BY_PATH_ALONE = "management.azure.com"
_ANSWERED = "Azure answered {status} to {request}"
_CHALLENGE = "keyvault.token-required"  # Clients provoke it, to learn which token to get.


def explain_answers(
    exchanges: Sequence[Exchange], rules: Mapping[str, Rule], *, with_causes: bool = True
) -> list[str]:
    """Refusals and gaps in the fake. The causes are what Azure would not tell: rules and side effects."""
    errors = [exchange for exchange in exchanges if is_telling(exchange)]
    refusals = [exchange for exchange in errors if not exchange.not_modelled]
    gaps = [exchange for exchange in errors if exchange.not_modelled]
    if not with_causes:
        return [*_answers(refusals, _ANSWERED), *_gaps(gaps)]
    return [*_refusals(refusals, rules), *_gaps(gaps), *explain_effects(exchanges, rules)]


def explain_effects(exchanges: Sequence[Exchange], rules: Mapping[str, Rule]) -> list[str]:
    """What rules did besides answering, such as deleting the subnets that a PUT left out."""
    by_rule: defaultdict[str, list[str]] = defaultdict(list)
    for exchange in exchanges:
        for rule in dict.fromkeys(effect.rule for effect in exchange.effects):
            by_rule[rule].append(f"Azure accepted {_request(exchange)} with a side effect:")
            by_rule[rule] += [f"  {effect.text}" for effect in exchange.effects if effect.rule == rule]
    return [line for rule, lines in by_rule.items() for line in (*lines, *_rule("Because of", rules[rule]))]


def explain_faults(exchanges: Sequence[Exchange], limit: int = 8) -> list[str]:
    """Which faults struck, so that nobody takes their work for Azure's."""
    folded = Counter(f"Fault {each.fault} ({_request(each)})" for each in exchanges if each.fault)
    lines = [line + _times(count) for line, count in folded.items()]
    return lines if len(lines) <= limit else [*lines[:limit], f"and {len(lines) - limit} more"]


def rules_that_spoke(exchanges: Iterable[Exchange], known: Mapping[str, Rule]) -> dict[str, Rule]:
    names = (name for each in exchanges for name in (each.refused_by, *(e.rule for e in each.effects)))
    return {name: known[name] for name in names if name and name in known}


def list_requests(exchanges: Sequence[Exchange], limit: int = 12) -> list[str]:
    """The requests that matter most, in order: writes and errors, or else the last reads."""
    about_resources = [each for each in exchanges if each.resource_type or each.is_write or is_telling(each)]
    notable = [exchange for exchange in about_resources if exchange.is_write or is_telling(exchange)]
    folded = Counter(f"{_request(each)} -> {_status(each)}" for each in notable or about_resources)
    lines = [line + _times(count) for line, count in folded.items()]
    if len(lines) > limit:
        return [f"({counted(len(lines) - limit, 'earlier request')} left out)", *lines[-limit:]]
    return lines


def is_telling(exchange: Exchange) -> bool:
    """The provider reads a resource to learn that it is absent, so a plain 404 to a read is routine."""
    if exchange.refused_by == _CHALLENGE:
        return False
    if exchange.refused_by or exchange.not_modelled:
        return True
    return exchange.status >= 400 and (exchange.is_write or exchange.status != 404)


def _refusals(exchanges: Sequence[Exchange], rules: Mapping[str, Rule]) -> Iterator[str]:
    by_rule: defaultdict[str | None, list[Exchange]] = defaultdict(list)
    for exchange in exchanges:
        by_rule[exchange.refused_by].append(exchange)
    for rule, refused in by_rule.items():
        yield from _answers(refused, _ANSWERED)
        if rule:
            yield from _rule("Refused by", rules[rule])


def _gaps(exchanges: Sequence[Exchange]) -> Iterator[str]:
    yield from _answers(exchanges, "The fake does not model {request} and answered {status}")
    if exchanges:
        yield "  This is a gap in fakeazure. It says nothing of what Azure would do."


def _answers(exchanges: Sequence[Exchange], heading: str) -> Iterator[str]:
    folded = Counter((_status(each), _request(each), each.error_message) for each in exchanges)
    for (status, request, message), count in folded.items():
        yield heading.format(status=status, request=request) + _times(count)
        if message:
            yield f"  {one_line(message)}"


def _rule(lead: str, rule: Rule) -> Iterator[str]:
    yield f"  {lead} rule {rule.name}: {one_line(rule.says)}"
    yield f"  Evidence ({rule.confidence}): {one_line(', '.join(rule.evidence)) or 'none'}"


def _request(exchange: Exchange) -> str:
    host = "" if exchange.host == _NAMED_BY_PATH_ALONE else exchange.host
    return f"{exchange.method} {host}{exchange.path}"


def _status(exchange: Exchange) -> str:
    if not exchange.status:
        return f"no answer ({exchange.fault})"
    return f"{exchange.status} {exchange.error_code or ''}".rstrip()


def _times(count: int) -> str:
    return f" ({count} times)" if count > 1 else ""
