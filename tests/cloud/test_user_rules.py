"""Rules in YAML, as a user writes them in a catalog file."""

from datetime import UTC, date, datetime
from pathlib import Path

import pytest
import yaml

from fake_azure import CatalogError, Cloud, all_rules, load_cloud, run_rule_examples, save_cloud
from fake_azure.rules import checking
from tests.support.azure import Azure

NAME = "team.example"
WIDGET = "Contoso.Things/widgets/One"
EXAMPLES = {"refused": {"properties.size": 9}, "accepted": {"properties.size": 1}}
FACTS = {"sizes": {"Basic": 2}, "skus": ["New", {"value": "Old", "until": "2025-09-30"}]}


@pytest.fixture
def file_with(tmp_path):
    def write(message="No.", **keys):
        error = {"code": "No", "message": message}
        rule = {"name": NAME, "type": "widgets", "says": "No.", "error": error, "examples": EXAMPLES, **keys}
        types = {"widgets": None, "widgets/parts": None}
        file = {"namespace": "Contoso.Things", "rules": [rule], "types": types, "facts": FACTS}
        (path := tmp_path / "rules.yaml").write_text(yaml.safe_dump(file, sort_keys=False))
        return path

    return write


def put(azure, **properties):
    azure.cloud.arm("PUT", azure.id(WIDGET), {"location": "eastus", "properties": properties})
    return azure.last


def sized(refused, accepted, **shared):
    return {"refused": {"properties.size": refused}, "accepted": {"properties.size": accepted}, **shared}


OTHER = {"other": {"properties.size": "Big"}}
HELD = {"refused": {"given": {"other": {"properties.size": "$self"}}}, "accepted": {"given": OTHER}}


@pytest.mark.parametrize(
    ("keys", "examples"),
    [
        ({"range": {"min": 1, "max": 8}}, sized(9, 8)),
        ({"form": {"pattern": "[a-z]+"}}, sized("a1", "ab")),
        ({"form": {"without": "--", "length": {"max": 4}}}, sized("a--b", None)),
        ({"one_of": "facts.skus"}, sized("Old", "NEW")),
        ({"one_of": ["Big"]}, sized("Small", "big")),
        ({"unique": {"among": "azure"}}, sized("BIG", "Small", given=OTHER)),
        ({"unique": {"among": "siblings"}, "type": "widgets/parts"}, sized("BIG", None, given=OTHER)),
        ({"immutable": True}, sized("Small", "BIG", before={"properties.size": "Big"})),
        ({"immutable": True}, sized(2, 1, before={"properties.size": 1}, method="PATCH")),
        ({"refers_to": "Microsoft.Network/virtualNetworks/subnets"}, sized("$network", "$subnet")),
        ({"unused": {}}, HELD),
        ({"unused": {"by": "widgets", "where": "item.name == 'OTHER'"}}, HELD),
        ({"limit": {"max": "facts.sizes"}}, sized(3, 2, **{"sku.name": "basic"})),
        ({"each": "self.properties.size", "field": None, "range": {"max": 2}}, sized([1, 3], [1, 2])),
        ({"require": "true", "also": [{"require": "self.properties.size < 9"}]}, EXAMPLES),
        (
            {"unique": {"among": "azure"}, "field": "name"},
            {
                "given": {"far": {"type": "Microsoft.Resources/resourceGroups"}, "other": {"parent": "$far"}},
                "refused": {"name": "OTHER"},
                "accepted": {},
            },
        ),
    ],
)
def test_each_kind_refuses_and_accepts(file_with, keys, examples):
    (result,) = run_rule_examples(file_with(**{"field": "properties.size", **keys}, examples=examples))

    assert (result.rule, result.problems) == (NAME, ())


@pytest.mark.parametrize(
    "truth",
    [
        "self.PROPERTIES.Text == 'MIXED' && self.properties.text in ['mixed']",
        "self.properties.text.startsWith('MIX') && !self.properties.text.matches('^mix')",
        "self.a.b.c == '' && self.a.b == 0 && self.a == null && !self.a.b && size(self.a) == 0",
        "!has(self.a.b) && has(self.properties.text) && self.a.all(x, false)",
        "self.a < self.properties.half && number('7') == 7",
        "self.properties.list.exists(x, x.KEY == 'v') && self.properties.list[7].key == ''",
        "self.properties.list.map(self, self.key) == ['V'] && self.properties.half < 0.75",
        "{'A': self.name}.a == 'one' && facts.sizes['BASIC'] == 2 && keys(facts.sizes) == ['basic']",
        "old == null && parent.name == 'rg' && siblings == [] && region == 'eastus' && today > '2026'",
        "resource(parent.id).location == 'eastus' && parseId(self.id).group == parent.id",
        "type(self.name) == string && type(self.properties.list) != map && cidr('::/0').VERSION == 6",
        "'aAa'.replace('a', 'b') == 'bab' && 'aa'.replace('a', 'b', 1) == 'ba'",
        "['a', self.name].join('-') == 'a-one' && ['a', 'b'].join() == 'ab' && self.a.join('-') == ''",
        "cidrOverlaps('10.0.1.0/24', '10.0.0.0/16') && !cidrContains('10.0.0.0/8', '::1')",
        "self.id in scopesOver(self.id) && '/' in scopesOver(parent.id) && scopesOver('') == []",
        "scopesOver(self.id).exists(one, one.endsWith('/managementGroups/' + tenantId))",
        "[principal(''), roleDefinition(''), policyDefinition(parent.id)] == [null, null, null]",
        "powerState(parent.id) == null && resourcesIn('/', parent.type)[0].id == parent.id",
    ],
)
def test_expressions_read_json_as_azure_does(file_with, truth):
    azure = Azure(catalogs=[file_with(require=f"!({truth})")])

    answer = put(azure, text="Mixed", list=[{"key": "V"}], half=0.5)

    assert answer.refused_by == NAME, answer.error_message


@pytest.mark.parametrize(("subject", "depth"), [("widgets", "rules"), ("widgets/parts", "shape")])
def test_a_rule_gives_its_type_depth(file_with, subject, depth):
    assert put(Azure(catalogs=[file_with(require="true", type=subject)])).depth == depth


def test_the_example_file_holds():
    (result,) = run_rule_examples(Path(__file__).parents[2] / "examples/team-rules.yaml")

    assert result.problems == ()


def test_a_check_of_each_item_stops_when_its_time_is_spent(file_with, monkeypatch):
    monkeypatch.setattr(checking, "_LONGEST_CHECK", -1)

    answer = put(Azure(catalogs=[file_with(each="[1]", require="true")]))

    assert (answer.error_code, "too costly" in answer.error_message) == ("FakeAzureRuleFailed", True)


def test_a_rule_speaks_in_the_journal_and_can_be_switched_off(file_with):
    let = {"loud": "value + '!'"}
    file = file_with("{name}: {loud} {{{allowed}}}", field="properties.size", one_of=["A", "B"], let=let)
    azure, without = Azure(catalogs=[file]), Azure(catalogs=[file], without_rules=[NAME])

    answer = put(azure, size="Big")

    assert (answer.status, answer.refused_by, answer.error_message) == (400, NAME, "One: Big! {A, B}")
    assert NAME in azure.cloud.rules
    assert NAME not in all_rules()
    without.cloud.add([{"id": without.id(WIDGET), "location": "eastus", "properties": {"size": "Big"}}])


@pytest.mark.parametrize(
    ("require", "cause"),
    [
        ("1 / size(siblings) == 1", "divide by zero"),
        ("self.name > 3", "Expected an integer. Path 'name'"),
        ("self.name", "Expected a boolean"),
        ("self.properties.l.all(a, self.properties.l.all(b, true))", "too costly"),
        ("[self.name]" + ".map(x, x + x + x + x + x + x + x + x)" * 12 + " == []", "too costly"),
        ("'a'" + ".replace('a', 'aaaaaaaaaa')" * 12 + " == ''", "too costly"),
        (
            "'a'" + ".replace('a', 'aaaaaaaaaa')" * 4 + ".split('').join('" + "b" * 999 + "') == ''",
            "too costly",
        ),
        (" + ".join("1" * 30) + " > 0", "nested too deeply"),
        ("self.name.matches('(')", "Azure. invalid regular expression"),
    ],
)
def test_an_expression_that_fails_names_its_rule(file_with, require, cause):
    answer = put(Azure(catalogs=[file_with(require=require)]), l=list(range(200)))

    assert (answer.error_code, answer.refused_by) == ("FakeAzureRuleFailed", None)
    assert NAME in answer.error_message
    assert cause in answer.error_message


@pytest.mark.parametrize(
    ("keys", "on_line", "cause"),
    [
        ({"requires": "true"}, "requires:", "Unknown key 'requires'. Did you mean 'require'?"),
        ({"type": "widget"}, "type:", "Did you mean 'Contoso.Things/widgets'?"),
        ({"when": "1 +"}, "when:", "Syntax error"),
        ({"when": "slef.a"}, "when:", "no variable or function 'slef'. Did you mean 'self'?"),
        ({"when": "cdir(self.a)"}, "when:", "no variable or function 'cdir'"),
        ({"when": "facts.size"}, "when:", "no fact 'size'"),
        ({"when": "1 + 1"}, "when:", "A condition is true or false"),
        ({"require": None, "field": "name", "form": {"pattern": "(?=a)"}}, "pattern:", "regular expression"),
        ({"require": None}, "name:", "exactly one of"),
        ({"message": "{size}"}, "message:", "Nothing is called {size}"),
        ({"examples": None}, "name:", "needs examples"),
        ({"examples": {"refused": {}}}, "examples:", "accepted: Field required"),
        ({"name": "network.subnet-in-use"}, "name:", "another rule named"),
        ({"when": "cidr()"}, "when:", "Call it as cidr(text)."),
        ({"when": "self.name.startswith('a')"}, "when:", "Did you mean 'startsWith'?"),
        ({"when": "cidr(string(')')).lenght > 1"}, "when:", "cidr() gives no 'lenght'"),
        ({"when": "(" * 99 + "true" + ")" * 99}, "when:", "nested too deeply"),
        ({"when": ""}, "when:", "Syntax error"),
        ({"let": {f"a{number}": "1" for number in range(51)}}, "let:", "at most 50"),
        (
            {"require": None, "field": "a", "range": {"min": 2, "max": 1}},
            "range:",
            "'min' is more than 'max'",
        ),
        ({"since": "2026-01-01", "until": "2025-01-01"}, "until:", "no day"),
        ({"examples": EXAMPLES | {"befor": {}}}, "befor:", "Did you mean 'before'?"),
        ({"since": "soon"}, "since:", "valid date"),
        ({"during": "configure"}, "during:", "only for Microsoft.Web/sites"),
        ({"during": "create", "phase": "provision"}, "phase:", "cannot tell a creation from an update"),
    ],
)
def test_a_mistake_is_told_with_its_line(file_with, keys, on_line, cause):
    file = file_with(**{"require": "true", **keys})
    line = next(n for n, text in enumerate(file.read_text().splitlines(), 1) if f" {on_line}" in text)

    with pytest.raises(CatalogError) as caught:
        Cloud(catalogs=[file])

    assert str(caught.value).startswith(f"{file}:{line}: ")
    assert cause in str(caught.value)


@pytest.mark.parametrize(
    ("keys", "problem"),
    [
        ({"require": "true"}, "The refused example was accepted."),
        ({"require": "false"}, f"The accepted example was refused by {NAME}"),
        ({"require": "false", "examples": sized("$subnte", 1)}, "There is no sample $subnte."),
        ({"require": "false", "examples": EXAMPLES | {"given": {"a": {"type": 5}}}}, "must be text"),
        (
            {"require": "false", "examples": EXAMPLES | {"actions": "$machine/fly"}},
            "$machine/fly was refused",
        ),
        ({"require": "false", "let": {"target": "b'a'"}}, "The error cannot hold its target"),
        ({"require": "self.properties.szie != 9"}, "The refused example was accepted."),
        (
            {"type": "Microsoft.Network/virtualNetworks/subnets", "require": "self.properties.size != 9"}
            | {"examples": EXAMPLES | {"properties.addressPrefix": "192.168.0.0/24"}},
            f"That is with {NAME} switched off.",
        ),
    ],
)
def test_an_example_that_is_wrong_is_reported(file_with, keys, problem):
    (result,) = run_rule_examples(file_with(**keys))

    assert problem in result.problems[0]


@pytest.mark.parametrize(
    "keys",
    [{"require": "false", "since": "2025-09-30"}, {"field": "properties.size", "one_of": "facts.skus"}],
)
def test_rules_and_facts_hold_from_their_day(file_with, keys):
    days = (date(2025, 9, 29), date(2025, 9, 30), None)

    answers = [put(Azure(catalogs=[file_with(**keys)], as_of=day), size="Old") for day in days]

    assert [answer.refused_by for answer in answers] == [None, NAME, NAME]


def test_neither_the_clock_nor_an_early_date_withdraws_an_api_version(tmp_path):
    azure = Azure(as_of=date(2021, 6, 1), clock=lambda: datetime(2020, 1, 1, tzinfo=UTC))
    network = azure.id("Microsoft.Network/routeTables/out")

    azure.put(network, {"location": "eastus"}, "2025-01-01")
    azure.refused("arm.api-version-known-to-type", "GET", network, None, "2098-01-01")

    save_cloud(azure.cloud, tmp_path / "saved")
    later = load_cloud(tmp_path / "saved", as_of=date(2099, 1, 1))
    assert later.arm("GET", network, None, "2098-01-01").status == 200
