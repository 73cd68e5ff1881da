import json
from datetime import UTC, datetime

import pytest

from fake_azure.templates.expressions import ExpressionError, Scope, evaluate, format_date

ZERO = "/subscriptions/00000000-0000-0000-0000-000000000000"
THREES = "33333333-3333-3333-3333-333333333333"
X, Y = "lambdaVariables('x')", "lambdaVariables('y')"

RESULTS = {
    "concat('a', 1, true(), null())": "a1True",
    "concat(createArray(1), createArray(), array(2))": [1, 2],
    "contains('OneTwo', 'one')": False,
    "contains(createObject('One', 1), 'one')": True,
    "contains(createArray(1), true())": False,
    "createArray(empty(''), empty(null()), empty(createObject()), empty('a'))": [True, True, True, False],
    "createArray(first('ab'), last('ab'), first(''), first(createArray()))": ["a", "b", "", None],
    "createArray(indexOf('abcdef', 'CD'), lastIndexOf('test', 'T'), lastIndexOf('a', 'z'))": [2, 3, -1],
    "createArray(indexOf(json('[1,2,1]'), 1), lastIndexOf(json('[1,2,1]'), 1))": [0, 2],
    "createArray(skip('abc', -1), skip('abc', 9), take('abc', 2), take('abc', -1))": ["abc", "", "ab", ""],
    "createArray(min(3, 1), max(range(5, 3)), length(json('{a:1}')))": [1, 7, 1],
    "union(json('[1,2,2]'), json('[3,1]'))": [1, 2, 3],
    "union(json('{p:{a:1,b:2},n:[1]}'), json('{P:{b:3},n:[2]}'))": {"p": {"a": 1, "b": 3}, "n": [2]},
    "shallowMerge(json('[{p:{a:1}},{p:{b:2}}]'))": {"p": {"b": 2}},
    "intersection(json('[1,2,3]'), json('[3,2]'))": [2, 3],
    "intersection(json('{a:1,b:2}'), json('{a:1,b:3}'))": {"a": 1},
    "items(json('{b:1,a:2}'))": [{"key": "a", "value": 2}, {"key": "b", "value": 1}],
    "objectKeys(json('{a:1,b:2}'))": ["a", "b"],
    "distinct(flatten(json('[[1,true],[1]]')))": [1, True],
    "tryGet(json('{a:[{b:7}]}'), 'A', 0, 'b')": 7,
    "coalesce(tryGet(tryGet(createObject(), 'a'), 'b', 'c'), tryGet(createArray(), 0), 'none')": "none",
    "createArray(indexFromEnd(range(1, 3), 1), tryIndexFromEnd(range(1, 3), 4))": [3, None],
    "createArray(div(-7, 2), mod(-7, 2), mod(7, -2), add(1, 2), sub(1, 2), mul(2, 3))": [-3, -1, 1, 3, -1, 6],
    "createArray(int(' -04'), float('1.5'), bool('TRUE'), bool(0), not(false()))": [
        -4,
        1.5,
        True,
        False,
        True,
    ],
    "createArray(equals('a', 'A'), equals(1, true()))": [False, False],
    "equals(json('{a:1,b:[2]}'), json('{b:[2],a:1}'))": True,
    "createArray(less('A', 'a'), greater('A', 'a'), less('a', 'B'))": [False, True, True],
    "createArray(lessOrEquals(1, 1), greaterOrEquals(1, 2))": [True, False],
    "createArray(string(true()), string(null()), string(json('{a: [true]}')))": ["True", "", '{"a":[true]}'],
    "format('{0}, {1}. {2:N0} {{x}}', 'Hi', false(), 8175133)": "Hi, False. 8,175,133 {x}",
    "format('{0:D3}|{0:x2}|{0,4}|{0,-4}|{0:F1}|{0:000}|{0:0.0#}', 10)": "010|0a|  10|10  |10.0|010|10.0",
    "format('{0:#,##0}|{0:E2}|{1:D2}', -12345, 'a')": "-12,345|-1.23E+004|a",
    "createArray(toLower('A'), toUpper('a'), trim(' a '), padLeft(7, 3, '0'))": ["a", "A", "a", "007"],
    "createArray(startsWith('abc', 'A'), endsWith('abc', 'C'))": [True, True],
    "createArray(like('abc', 'A*c'), like('abc', '*b*'), like('a', 'a*a'))": [True, True, False],
    "createArray(substring('abc', 1), substring('abc', 1, 1), replace('aAa', 'a', ''))": ["bc", "b", "A"],
    "join(split('a,b;c', createArray(',', ';')), '-')": "a-b-c",
    "split('', ',')": [""],
    "base64('one, two, three')": "b25lLCB0d28sIHRocmVl",
    "base64ToJson(base64('{''one'': ''é''}'))": {"one": "é"},
    "dataUri('Hello')": "data:text/plain;charset=utf8;base64,SGVsbG8=",
    "dataUriToString('data:;base64,SGVsbG8sIFdvcmxkIQ==')": "Hello, World!",
    "uriComponent('http://a/b c')": "http%3A%2F%2Fa%2Fb%20c",
    "uriComponentToString('a%2Fb')": "a/b",
    "uri('http://contoso.org/first', 'my.sh')": "http://contoso.org/my.sh",
    "uri('http://contoso.org/first/', '/my.sh')": "http://contoso.org/first/my.sh",
    "uri('http://contoso.org/first/deploy.json?sas', 'a/my.sh')": "http://contoso.org/first/a/my.sh",
    "buildUri(parseUri('https://contoso.org:8443/a?b=c'))": "https://contoso.org:8443/a?b=c",
    "parseCidr('10.144.0.0/20')": {
        "network": "10.144.0.0",
        "netmask": "255.255.240.0",
        "broadcast": "10.144.15.255",
        "firstUsable": "10.144.0.1",
        "lastUsable": "10.144.15.254",
        "cidr": 20,
    },
    "cidrSubnet('10.144.0.0/20', 24, 3)": "10.144.3.0/24",
    "cidrSubnet('fdad:3236:5555::/48', 52, 1)": "fdad:3236:5555:1000::/52",
    "cidrHost('10.144.3.0/24', 0)": "10.144.3.1",
    "dateTimeAdd('2020-01-31T00:00:00Z', 'P1M')": "2020-02-29T00:00:00Z",
    "dateTimeAdd('20200407T145314Z', '-P9DT1H')": "20200329T135314Z",
    "dateTimeAdd('2020-04-07 14:53:14+02:00', 'P3Y', 'yyyy-MM-dd HH')": "2023-04-07 12",
    "dateTimeFromEpoch(1683040573)": "2023-05-02T15:16:13Z",
    "dateTimeToEpoch('2023-05-02T15:16:13Z')": 1683040573,
    f"map(range(5, 2), lambda('x', 'y', mul({X}, {Y})))": [0, 6],
    f"map(range(1, 2), lambda('x', map(range(1, 2), lambda('y', mul({X}, {Y})))))": [[1, 2], [2, 4]],
    f"filter(range(0, 4), lambda('X', greater({X}, 1)))": [2, 3],
    f"reduce(range(1, 4), 0, lambda('x', 'y', add({X}, {Y})))": 10,
    f"sort(json('[2,3,1]'), lambda('x', 'y', greater({X}, {Y})))": [3, 2, 1],
    f"toObject(range(0, 2), lambda('x', string({X})), lambda('x', add({X}, 1)))": {"0": 1, "1": 2},
    f"groupBy(split('ab,b,ac', ','), lambda('x', first({X})))": {"a": ["ab", "ac"], "b": ["b"]},
    f"mapValues(json('{{a:1}}'), lambda('x', string({X})))": {"a": "1"},
}

REFUSALS = {
    "add(9223372036854775807, 1)": "64-bit",
    "add(true(), 1)": "The provided value is of type 'Boolean'",
    "add(1)": "function requires 2 argument(s) while 1 were provided",
    "div(1, 0)": "divide by zero",
    "int('1.5')": "cannot be converted",
    "length(null())": "The provided value is of type 'Null'",
    "concat('a', createArray())": "all or none",
    "union(createArray(), createObject())": "all arrays or all objects",
    "substring('abc', 2, 2)": "must refer to a location within the string",
    "format('{1}', 'a')": "uses argument 1",
    "format('{', 'a')": "stray",
    "json('{')": "not valid JSON",
    "range(0, 10001)": "from 0 to 10000",
    "cidrSubnet('10.0.0.0/24', 25, 2)": "no /25 subnet at index 2",
    "cidrHost('10.0.0.0/24', 254)": "no host at index 254",
    "dateTimeAdd('2020-01-01', '1 day')": "not an ISO 8601 duration",
    "filter(range(0, 1), lambda('x', 1))": "must return a 'Boolean'",
    "toObject(range(0, 2), lambda('x', 'same'))": "more than once",
    "map(range(0, 1), lambda('x', 'y', 'z', 1))": "declares 3 parameters",
    "fail('no such size')": "no such size",
}

UNIQUE_STRINGS = {
    ("",): "aaaaaaaaaaaaa",
    ("t",): "fsnwonksnm7cy",
    ("fu",): "6rkxbspxjmsho",
    ("abc",): "cgtzqvhu4i23s",
    ("test",): "rbgf3xv4ufgzg",
    ("fubar",): "cj2xpqsiwjfne",
    ("fu", "bar"): "q5wxoscxs5j6k",
    ("test", "test2"): "pivml2tg5alca",
    ("test", "test2", "test3"): "bqgd334z2uj64",
    ("asd", "asdf", "asdf"): "iizpqit7ih3cc",
    ("hello", "world"): "a7wkljktk6wne",
    ("foo", "bar", "baz"): "xzi4ioaxtmth4",
    (ZERO, "resource-id"): "cwvxuqg24sifi",
    (f"{ZERO}/resourceGroups/my-rg",): "bmg7c6xu4tw46",
}

GUIDS = {
    ("asdf",): "228d27cc-6fdb-5934-b7ac-1efccebade04",
    ("/", THREES.replace("3", "2"), THREES): "c095807d-5244-5404-8bce-e0e762e70618",
    (ZERO.replace("0", "1"), THREES.replace("3", "9"), THREES): "54e40269-cc30-57bd-8031-5ca4efc75fd5",
}


def run(expression):
    return evaluate(f"[{expression}]", Scope({}))


@pytest.mark.parametrize(("expression", "expected"), RESULTS.items())
def test_result(expression, expected):
    assert json.dumps(run(expression)) == json.dumps(expected)  # As text, because Python has True == 1.


@pytest.mark.parametrize(("expression", "reason"), REFUSALS.items())
def test_refusal_names_its_cause(expression, reason):
    with pytest.raises(ExpressionError) as refusal:
        run(expression)
    assert reason in str(refusal.value)


@pytest.mark.parametrize(("name", "vectors"), [("uniqueString", UNIQUE_STRINGS), ("guid", GUIDS)])
def test_hashes_match_the_published_vectors(name, vectors):
    assert {parts: run(f"{name}({', '.join(map(repr, parts))})") for parts in vectors} == vectors


@pytest.mark.parametrize(
    ("pattern", "expected"),
    [
        ("yyyyMMddTHHmmssZ", "20190305T175318Z"),
        ("d", "03/05/2019"),
        ("M d", "3 5"),
        ("u", "2019-03-05 17:53:18Z"),
        ("o", "2019-03-05T17:53:18.1200000Z"),
        ("R", "Tue, 05 Mar 2019 17:53:18 GMT"),
        (r"MMMM yy 'at' h:mm:ss.FFF tt \d zzz", "March 19 at 5:53:18.12 PM d +00:00"),
    ],
)
def test_date_formats(pattern, expected):
    assert format_date(datetime(2019, 3, 5, 17, 53, 18, 120_000, UTC), pattern) == expected
