"""No rule enters the rule book without a test that names it."""

import ast
from pathlib import Path

from fake_azure import all_rules, rulebook


def literals_by_file():
    for path in Path(__file__).parent.rglob("test_*.py"):
        nodes = ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        literals = {node.value for node in nodes if isinstance(node, ast.Constant)}
        yield path.parent.name, literals


def is_named(rule, folder, literals):
    """A table may leave out the start of the name, if its folder or another literal supplies that."""
    splits = ((rule.name[:at], rule.name[at:]) for at in range(rule.name.index(".") + 1, len(rule.name)))
    return rule.name in literals or any(
        end in literals and (start in literals or start == f"{folder}.") for start, end in splits
    )


def test_every_rule_is_named_by_a_test():
    files = list(literals_by_file())
    untested = [name for name, rule in all_rules().items() if not any(is_named(rule, *one) for one in files)]
    assert not untested, f"Test these rules under tests/cloud, by name: {' '.join(untested)}"


def test_the_quick_check_of_a_name_agrees_with_the_registry():
    assert rulebook.names_in_source() <= all_rules().keys()
    assert all(map(rulebook.is_rule, all_rules()))
    assert not rulebook.is_rule("arm.no-such-rule")
