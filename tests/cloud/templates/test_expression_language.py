import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fake_azure.templates.expressions import ExpressionError, Scope, evaluate, shared_budget
from fake_azure.templates.expressions.functions import BUILT_INS
from tests.support.fuzzing import seeded

NO_HOST = Scope({})
X = "lambdaVariables('x')"


def refusal(value, scope=NO_HOST):
    with pytest.raises(ExpressionError) as caught:
        evaluate(value, scope)
    return str(caught.value)


def test_expressions_are_evaluated_at_any_depth_and_in_keys():
    value = {"[concat('a', 'b')]": [{"n": "[ ADD( 1,\n-2 ) ]"}, "['it''s']", 1.5, None]}
    assert evaluate(value, NO_HOST) == {"ab": [{"n": -1}, "it's", 1.5, None]}


def test_only_a_whole_bracketed_string_is_an_expression_and_results_are_not_evaluated_again():
    value = ["[[a]", "[a] b", "[[a] b", "[concat('[', 'a]')]"]
    assert evaluate(value, NO_HOST) == ["[a]", "[a] b", "[[a] b", "[a]"]


def test_properties_ignore_case_and_chain_with_indexes():
    assert evaluate("[json('{Ab:[{c:1}]}').aB[sub(1, 1)]['C']]", NO_HOST) == 1


def test_branches_not_taken_are_not_evaluated():
    value = ["[if(true(), 1, fail('x'))]", "[and(false(), fail('x'))]", "[or(true(), fail('x'))]"]
    assert evaluate(value, NO_HOST) == [1, False, True]


def test_host_functions_get_evaluated_arguments():
    scope = Scope({"ns.twice": lambda n: 2 * n, "list*": lambda *arguments: list(arguments)})
    assert evaluate(f"[map(range(1, 2), lambda('x', NS.Twice({X})))]", scope) == [2, 4]
    assert evaluate("[listKeys(concat('i', 'd'), 'v')]", scope) == ["listKeys", "id", "v"]


def test_host_exceptions_pass_through_a_lambda():
    def reference():
        raise ValueError("not yet")

    with pytest.raises(ValueError, match="not yet"):
        evaluate("[map(range(0, 1), lambda('x', reference()))]", Scope({"reference": reference}))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[]", "Unable to parse language expression '': expected token 'Identifier' and actual 'EndOfData'."),
        ("[concat('a']", "expected token 'RightParenthesis' and actual 'EndOfData'."),
        ("[ {}]", "is not valid: the string character '{' at position '1' is not expected."),
        ("[concat('a)]", "a string is not closed"),
        ("[9223372036854775808]", "not a 64-bit integer"),
        ("[nope()]", "The template function 'nope' is not valid."),
        ("[json('{a:1,b:2}').c]", "property 'c' doesn't exist, available properties are 'a, b'."),
        ("[range(0, 1)[-1]]", "array index '-1' is out of bounds."),
        ("[if('true', 1, 2)]", "The provided value is of type 'String'"),
        (f"[{X}]", "not declared"),
        ("[createArray(lambda('x', 1))]", "A lambda can only be"),
        ({"[add(1, 1)]": 0}, "must evaluate to a string"),
    ],
)
def test_mistakes_are_named(text, message):
    assert message in refusal(text)


OVERSIZED = {
    "long": (f"'{'a' * 24_576}'", "length limit"),
    "deep": ("not(" * 100 + "true()" + ")" * 100, "100 levels"),
    "long chain": ("null()" + ".a" * 5_000, "100 levels"),
    "padding": ("padLeft('', 9223372036854775807)", "larger than"),
    "replacing": ("replace(padLeft('', 999999), ' ', padLeft('', 999999))", "larger than"),
    "joining": ("join(range(0, 10000), padLeft('', 999999))", "larger than"),
    "aligning": (f"format('{'{0,999999}' * 2_000}', 1)", "larger than"),
    "doubled text": (f"reduce(range(0, 99), 'a', lambda('x', concat({X}, {X})))", "larger than"),
    "doubled array": (f"reduce(range(0, 99), 'a', lambda('x', createArray({X}, {X})))", "larger than"),
    "deep result": (f"reduce(range(0, 999), 'a', lambda('x', createArray({X})))", "100 levels"),
    "loops": ("map(range(0, 9999), lambda('x', length(range(0, 9999))))", "too many steps"),
}


@pytest.mark.parametrize(("expression", "message"), OVERSIZED.values(), ids=OVERSIZED)
def test_oversized_work_is_refused(expression, message):
    assert message in refusal(f"[{expression}]")


def test_the_deepest_legal_expression_evaluates():
    assert evaluate("[" + "not(" * 99 + "true()" + ")" * 99 + "]", NO_HOST) is False


def test_endless_recursion_through_the_host_is_refused():
    scope = Scope({"ns.again": lambda: evaluate("[ns.again()]", scope)})
    assert "nested too deeply" in refusal("[ns.again()]", scope)


def test_evaluations_can_share_one_budget():
    with shared_budget(steps=300):
        evaluate("[range(0, 100)]", NO_HOST)
        assert "too many steps" in refusal("[range(0, 100)]")


FRAGMENTS = [*"()[],.' -1a{", "''", "concat(", "if(", "map(", "lambda('x',", X, "range(0,2)", "true()"]
TEXTS = st.text(max_size=8) | st.sampled_from(
    [
        *("", "\ud800", "0", "1e999", "{0:N}{1:x}", "{0:#.0%}{0:C}{0:E}{0:G3}", "{a:[1]}", "o", "*"),
        *("10.0.0.0/8", "::/0", "1.1.1.1/32", "http://a/b", "http://a:x", "//[", "data:;base64,é"),
        *("9999-12-31T23:59:59-01:00", "2020-02-29", "P1Y", "-P9999Y", f"P{'9' * 400}M"),
    ]
)
INTEGERS = st.integers(-2, 40) | st.sampled_from([2**63 - 1, -(2**63), 10**400])
FLOATS = st.floats(allow_nan=False, allow_infinity=False)
VALUES = st.recursive(
    st.none() | st.booleans() | INTEGERS | FLOATS | TEXTS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXTS, inner, max_size=3),
    max_leaves=4,
)
OF_KIND = {
    str: TEXTS,
    int: INTEGERS,
    list: st.lists(VALUES, max_size=3),
    dict: st.dictionaries(TEXTS, VALUES, max_size=3),
}


@seeded(500)
@given(st.text() | st.lists(st.sampled_from(FRAGMENTS)).map("".join))
def test_any_text_gives_json_or_an_expression_error(text):
    with suppress(ExpressionError):
        json.dumps(evaluate(f"[{text}]", NO_HOST), allow_nan=False)


@pytest.mark.parametrize("name", BUILT_INS)
@seeded(20)
@given(data=st.data())
def test_any_arguments_give_json_or_an_expression_error(name, data):
    built_in = BUILT_INS[name]
    # Mostly of the right kind, or few calls would get past the signature.
    fitting = [
        st.one_of([OF_KIND.get(kind, VALUES) for kind in kinds or [None]])
        for kinds in built_in.parameters + built_in.parameters[-1:] * built_in.is_variadic
    ]
    for values in data.draw(st.tuples(*fitting)), data.draw(st.lists(VALUES, max_size=3)):
        arguments = [
            f"lambda('x', coalesce({X}, value({i})))" if built_in.takes_lambda(i) else f"value({i})"
            for i in range(len(values))
        ]
        with suppress(ExpressionError):
            result = evaluate(f"[{name}({', '.join(arguments)})]", Scope({"value": values.__getitem__}))
            json.dumps(result, allow_nan=False)
