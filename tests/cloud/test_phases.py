"""No answer depends on the order in which the services load, and a mistake in a hook fails as they do."""

import random
from datetime import UTC, datetime
from pathlib import Path

import pytest

from fake_azure import rulebook, services
from fake_azure.catalog import lookup
from fake_azure.catalog.shipped import is_shipped
from fake_azure.core import registry
from fake_azure.core.hooks import AFTER_STORING, Event, Phase, action, on_delete, on_write
from fake_azure.core.registry import Registry
from tests.support import estate
from tests.support.azure import Azure
from tests.support.networks import located

DECLARED = list(registry._module_values(("fake_azure.arm", "fake_azure.services")))
RULES = rulebook.RuleBook()
ROUTE = "Microsoft.Network/routeTables/routes"


@pytest.fixture
def load(monkeypatch):
    """Makes clouds use a registry of these declarations, found in this order."""

    def load(declared):
        monkeypatch.setattr(registry, "_module_values", lambda packages: declared)
        loaded = Registry()
        monkeypatch.setattr(rulebook, "registry", lambda: loaded)
        return loaded

    return load


def writes(azure):
    """The estate, and then one resource of each type that has hooks or rules, after its parents."""
    found, samples = {}, estate.samples(azure)
    for entry in (each for name in lookup.namespaces() for each in lookup.entries_in(name).values()):
        if lookup.depth_of(entry, rulebook.registry(), RULES) == "rules":
            kind, *collections = entry.type.split("/")
            path = azure.id(kind)
            for collection in collections:
                kind, path = f"{kind}/{collection}", f"{path}/{collection}/sample"
                found[path] = samples.get(kind, located())
    return [*estate.writes(azure), *found.items()]


def answers():
    azure = Azure(clock=lambda: datetime(2026, 1, 1, tzinfo=UTC))
    written = writes(azure)
    requests = [
        *(("PUT", path, body) for path, body in written),
        *(("PATCH", path, {"tags": {"a": "b"}}) for path, _ in written),
        *(("GET", path, None) for path, _ in written),
        *(("DELETE", path, None) for path, _ in written[1:]),
    ]
    for method, path, body in requests:
        response = azure.cloud.arm(method, path, body)
        yield method, path, response.status, response.body and response.json()


def test_the_order_of_loading_changes_no_answer(load):
    expected = list(answers())
    assert len(expected) > 800
    assert {200, 201, 202, 400, 404} <= {status for _, _, status, _ in expected}
    for order in (DECLARED[::-1], random.Random(1).sample(DECLARED, len(DECLARED))):
        load(order)
        assert list(answers()) == expected


def test_no_hook_needs_another_of_its_own_phase(load):
    """Their order may decide which of two refusals is given, and nothing else."""

    def outcomes():
        return [(*request, status < 400 and (status, body)) for *request, status, body in answers()]

    expected = outcomes()
    for hooks in load(DECLARED)._hooks.values():
        hooks.reverse()
    assert outcomes() == expected


def first(call, subject):
    pass


def second(call, subject):
    pass


def test_the_phase_comes_before_the_name(load):
    loaded = load([on_write(Phase.EFFECTS, ROUTE)(first), on_write(Phase.CROSS_CHECK, ROUTE)(second)])
    assert loaded.hooks(Event.WRITE, ROUTE, AFTER_STORING) == [second, first]


@pytest.mark.parametrize(
    "declare", [on_write(Phase.VALIDATE, f"{ROUTE}z"), action(f"{ROUTE}z", "POST", "go")]
)
def test_a_misspelt_type_fails_by_name(load, declare):
    with pytest.raises(ValueError, match=r"first is for microsoft\.network/routetables/routesz"):
        load([declare(first)]).check_types(is_shipped)


def test_a_tie_fails(load):
    with pytest.raises(ValueError, match=r"two hooks on .*routes .*first"):
        load([on_write(Phase.VALIDATE, ROUTE)(first), on_write(Phase.VALIDATE, ROUTE)(first)])


def test_a_phase_that_would_never_run_fails():
    with pytest.raises(ValueError, match="one of CROSS_CHECK, EFFECTS"):
        on_delete(Phase.DEFAULT, ROUTE)


def test_depth_follows_from_what_is_there(load):
    plain = lookup.entry_for("Microsoft.Network/networkProfiles")
    assert lookup.depth_of(plain, load([]), RULES) == "shape"
    assert lookup.depth_of(plain, load([on_write(Phase.VALIDATE, plain.type)(first)]), RULES) == "rules"
    assert lookup.depth_of(lookup.entry_for(ROUTE), load([]), RULES) == "rules"


def test_every_folder_with_python_is_a_package():
    """Neither the registry nor import-linter would look inside any other."""
    folders = {file.parent for file in Path(services.__file__).parent.rglob("*.py")}
    assert [folder for folder in folders if not (folder / "__init__.py").exists()] == []
