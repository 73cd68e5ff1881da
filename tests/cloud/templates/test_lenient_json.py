import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fake_azure.core.documents import Malformed
from fake_azure.templates import lenient_json
from tests.support.fuzzing import seeded

VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
    max_leaves=8,
)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            '{"mode": 1, template:{ // note\r\n $schema: "http://a" }}',
            {"mode": 1, "template": {"$schema": "http://a"}},
        ),
        ('/* a */ [1, /* " */ "/* kept */",] // end', [1, "/* kept */"]),
        ('{"a": "one\r\n\ttwo",}', {"a": "one\r\n\ttwo"}),
        (r"""{'a': 'it\'s "so"\n'}""", {"a": 'it\'s "so"\n'}),
        (b"\xef\xbb\xbf{a: null}", {"a": None}),
        ("{a: 1}".encode("utf-16"), {"a": 1}),
    ],
)
def test_what_az_and_people_send_is_read(text, expected):
    assert lenient_json.parse(text) == expected


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "Expected a value but found the end of the text. Line 1, position 0."),
        ('{\n "a": 1\n "b": 2}', "Expected ',' or '}' but found '\"b\"'. Line 3, position 4."),
        ('["a', "Unterminated string"),
        ("[1 /* open", "but found '/'"),
        (r'["\q"]', "Bad JSON escape"),
        ("[NaN]", "Expected a value"),
        ("[1e999]", "too large"),
        ("{} {}", "Additional text"),
        (b'"\xff"', "not valid utf-8"),
        pytest.param("[" * 100_000, "MaxDepth", id="deep"),
    ],
)
def test_malformed_text_is_explained(text, message):
    with pytest.raises(Malformed) as caught:
        lenient_json.parse(text)
    assert message in str(caught.value)


def test_positions_are_found_by_path():
    positions = lenient_json.Positions('{\r\n  "Items": [\r\n    1, // one\r\n    {name: "ab"}\r\n  ]\r\n}')
    assert positions.of("items") == (2, 12)
    assert positions.of("items", 1) == (4, 5)
    assert positions.of("items", 1, "name") == (4, 15)
    assert positions.of("items", 2) == (0, 0)


@seeded(200)
@given(VALUES, st.booleans())
def test_valid_json_reads_the_same_on_both_paths(value, ensure_ascii):
    text = json.dumps(value, ensure_ascii=ensure_ascii)
    assert repr(lenient_json.parse(text)) == repr(lenient_json.parse(f"/**/{text}")) == repr(value)


@seeded(200)
@given(st.binary() | st.text("{}[],:\"'\\/* \n1.e-a"))
def test_any_input_gives_json_or_is_malformed(data):
    with suppress(Malformed):
        json.dumps(lenient_json.parse(data), allow_nan=False)
