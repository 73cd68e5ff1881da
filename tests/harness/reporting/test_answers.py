"""What is said of Azure's answers."""

from azure_harness.results.answers import explain_answers, list_requests
from fake_azure import Effect, Exchange, all_rules

RULE = all_rules()["arm.group-location-known"]


def exchange(method, status, path="/thing", **fields):
    fields = {"host": "management.azure.com", "resource_type": "A.B/things", **fields}
    return Exchange(number=1, method=method, path=path, query={}, status=status, **fields)


def test_a_refusal_is_told_once_with_its_rule_and_evidence():
    refused = exchange("PUT", 400, error_code="Nope", error_message="Not\nthere.", refused_by=RULE.name)
    assert explain_answers([exchange("GET", 404), refused, refused, exchange("GET", 200)], all_rules()) == [
        "Azure answered 400 Nope to PUT /thing (2 times)",
        "  Not there.",
        f"  Refused by rule {RULE.name}: {RULE.says}",
        f"  Evidence ({RULE.confidence}): {', '.join(RULE.evidence) or 'none'}",
    ]


def test_a_gap_is_not_put_down_to_azure():
    lines = explain_answers(
        [exchange("POST", 501, host="other.example", error_code="FakeAzureNotImplemented")], all_rules()
    )
    assert lines[0].startswith("The fake does not model POST other.example/thing")
    assert "Azure answered" not in "\n".join(lines)


def test_side_effects_are_listed_under_their_request():
    effects = (Effect(RULE.name, "/a", "deleted a"), Effect(RULE.name, "/b", "deleted b"))
    assert explain_answers([exchange("PUT", 200, effects=effects)], all_rules())[:4] == [
        "Azure accepted PUT /thing with a side effect:",
        "  deleted a",
        "  deleted b",
        f"  Because of rule {RULE.name}: {RULE.says}",
    ]


def test_requests_are_the_last_writes_or_else_the_reads():
    writes = [exchange("PUT", 201, f"/{number}") for number in range(3)]
    assert list_requests([*writes, exchange("GET", 200)], limit=2) == [
        "(1 earlier request left out)",
        "PUT /1 -> 201",
        "PUT /2 -> 201",
    ]
    assert list_requests([exchange("GET", 404)]) == ["GET /thing -> 404"]
