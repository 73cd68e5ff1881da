"""What a wire diff shows, and what it passes over."""

import json
import re
from itertools import permutations

import pytest

from azure_harness.reporting.experiments.diff import diff_lines, diff_panels, diff_record
from azure_harness.reporting.experiments.output import page
from azure_harness.results.drawn import drawn_values
from azure_harness.workflows.experiments.wire.comparing import compare
from azure_harness.workflows.experiments.wire.recording import Call, Recording, Step
from fake_azure import Cloud

ARM = "management.azure.com"
SUBSCRIPTION = "/subscriptions/11111111-1111-1111-1111-111111111111"
GROUP = f"{SUBSCRIPTION}/resourceGroups/shop"
NETWORK = f"{GROUP}/providers/Microsoft.Network/virtualNetworks/hub"
SUBNET = f"{NETWORK}/subnets/web"
BALANCER = f"{GROUP}/providers/Microsoft.Network/loadBalancers/front"
ONE, TWO, THREE, FOUR = (f"{digit * 8}-aaaa-4aaa-8aaa-{digit * 12}" for digit in "2345")


def get(path, status=200, version="2024-01-01"):
    return Call("GET", ARM, path, {"api-version": version}, None, status)


def put(path, body, status=200, version="2024-01-01", code=None):
    return Call("PUT", ARM, path, {"api-version": version}, json.dumps(body), status, code)


def run(*calls, drawn=None):
    return Recording("a run", [Step(None, calls)], drawn or {})


def fields(one, other):
    return {
        each.field: (each.before, each.after)
        for call in compare(one, other).calls
        for field in call.fields
        for each in field.instances
    }


def between(one, other):
    return fields(run(put(NETWORK, one)), run(put(NETWORK, other)))


def test_calls_and_api_versions():
    before = run(get(NETWORK, 404), put(NETWORK, {}), get(SUBNET), put(NETWORK, {}))
    after = run(put(NETWORK, {}, version="2025-01-01"), Call("PATCH", ARM, NETWORK, {}, "{}", 200))

    diff = compare(before, after)

    assert [(each.before, each.after) for each in diff.api_versions] == [(["2024-01-01"], ["2025-01-01"])]
    assert {(call.change, call.method, call.purpose, call.instances[0].resource) for call in diff.calls} == {
        ("dropped", "GET", None, "hub"),
        ("dropped", "GET", None, "hub/web"),
        ("dropped", "PUT", "update", "hub"),
        ("added", "PATCH", None, "hub"),
    }


@pytest.mark.parametrize(
    ("one", "other", "expected"),
    [
        ({"a": 1, "b": 1}, {"a": 2, "c": 1}, {"a": ("1", "2"), "b": ("1", None), "c": (None, "1")}),
        ({"a": 1}, {"a": "1"}, {"a": ("1", '"1"')}),
        ({"a": 1}, {"a": True}, {"a": ("1", "true")}),
        ({"a": 1}, {"a": 1, "b": None}, {"b": (None, "null")}),
        ({"a": 1}, {"a": 1, "b": {"c": 1, "d": 2}}, {"b": (None, '{"c": 1, "d": 2}')}),
        ({"tags": {}}, {"tags": {"a": "b"}}, {"tags": ("{}", '{"a": "b"}')}),
        ({"l": [{"name": "a"}]}, {"l": [{"name": "b"}, {"name": "a"}]}, {"l[b]": (None, '{"name": "b"}')}),
        (
            {"l": [{"name": "a", "n": 1}, {"name": "b", "n": 2}]},
            {"l": [{"name": "a", "n": 2}, {"name": "b", "n": 1}]},
            {"l[a].n": ("1", "2"), "l[b].n": ("2", "1")},
        ),
        (
            {"dnsServers": ["a", "b"]},
            {"dnsServers": ["b", "a"]},
            {"dnsServers": ('["a", "b"]', '["b", "a"]')},
        ),
        ({"principalId": ONE}, {"principalId": TWO}, {"principalId": (f'"{ONE}"', f'"{TWO}"')}),
        (
            {"end": "2030-01-01T00:00:00Z"},
            {"end": "2031-01-01T00:00:00Z"},
            {"end": ('"2030-01-01T00:00:00Z"', '"2031-01-01T00:00:00Z"')},
        ),
    ],
)
def test_a_real_difference_shows(one, other, expected):
    assert between(one, other) == expected


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ({"ports": ["80", "443"]}, {"ports": ["443", "80"]}),
        ({"l": [{"a": 1}, {"a": 2}]}, {"l": [{"a": 2}, {"a": 1}]}),
        ({"made": "2026-03-01T10:11:12.5Z"}, {"made": "2026-03-02T09:00:01Z"}),
        ({"etag": 'W/"1"', "run": ONE}, {"etag": 'W/"2"', "run": TWO}),
        ({"key": "***"}, {"key": "not masked in this report"}),
        ({"id": SUBNET, "properties": {"ipConfigurations": [{"id": "x"}]}}, {"id": SUBNET, "properties": {}}),
    ],
)
def test_chance_does_not(one, other):
    assert between(one, other) == {}


def test_order_polling_repeated_reads_and_start_up_are_no_difference():
    polls = f"{SUBSCRIPTION}/providers/Microsoft.Network/locations/eastus/operations"
    cold = run(
        get(f"{SUBSCRIPTION}/providers"),
        put(NETWORK, {}),
        get(f"{polls}/{ONE}"),
        put(BALANCER, {}),
        get(GROUP),
    )
    warm = run(get(GROUP.lower()), put(BALANCER, {}), put(NETWORK, {}), get(GROUP), get(f"{polls}/{TWO}"))

    assert compare(cold, warm).is_empty


def test_a_retry_is_no_difference_but_a_refusal_or_a_second_write_is():
    busy, done = put(NETWORK, {}, 409, code="Busy"), put(NETWORK, {})

    assert compare(run(busy, busy, done), run(done)).is_empty
    assert fields(run(done), run(busy)) == {"(answer)": ("accepted", "409 Busy")}
    assert fields(run(done, done), run(done, done, done)) == {"(times sent)": ("1", "2")}


def test_a_write_that_moves_to_another_step_shows():
    steps = [[put(NETWORK, {})], []]
    one, other = (Recording("", list(map(Step, "ab", each))) for each in (steps, steps[::-1]))

    assert [(call.change, call.instances[0].step) for call in compare(one, other).calls] == [
        ("added", "b"),
        ("dropped", "a"),
    ]


def taking_turns(order, port=80):
    """Each part is added to what Azure gave back, and then each is taken away."""
    held, adding, removing = [], [], []

    def write(fresh):
        properties = {}
        for name in (*held, *fresh):
            dressed = {} if name in fresh else {"provisioningState": "Succeeded"}
            properties.setdefault(name[:-1], []).append({"name": name, "port": port, **dressed})
        return put(BALANCER, {"properties": properties})

    for name in order:
        adding.append(write([name]))
        held.append(name)
    for name in order:
        held.remove(name)
        removing.append(write([]))
    return Recording("", [Step("up", [get(BALANCER), *adding]), Step("down", removing)])


def test_resources_that_take_turns_at_one_parent_may_do_so_in_any_order():
    parts = ["rules1", "rules2", "probes1"]

    assert all(compare(taking_turns(parts), taking_turns(order)).is_empty for order in permutations(parts))
    assert set(fields(taking_turns(parts), taking_turns(parts[::-1], port=81)).values()) == {("80", "81")}


def test_a_field_that_is_only_sent_on_the_way_shows():
    last = put(SUBNET, {"a": 1})

    assert fields(run(get(SUBNET), last, last), run(get(SUBNET), put(SUBNET, {"a": 1, "b": 2}), last)) == {
        "b": (None, "2")
    }


def test_the_name_of_an_assignment_is_drawn_and_its_role_is_not():
    def assigning(name, role):
        path = f"{GROUP}/providers/Microsoft.Authorization/roleAssignments/{name}"
        return run(put(path, {"roleDefinitionId": role}), get(path))

    assert compare(assigning(ONE, THREE), assigning(TWO, THREE)).is_empty
    assert list(fields(assigning(ONE, THREE), assigning(TWO, FOUR))) == ["roleDefinitionId"]


def deployed(pet, digit, order):
    """Names from a pet and a digit, an id that Azure derives from one, and addresses given in turn."""
    cloud = Cloud()
    group = f"/subscriptions/{cloud.identity.subscription_id}/resourceGroups/{pet}"

    def write(path, **body):
        response = cloud.arm("PUT", f"{group}{path}", {"location": "eastus", **body})
        assert response.status < 300
        return json.loads(cloud.arm("GET", f"{group}{path}").body).get("properties")

    write("")
    identity = write(
        f"/providers/Microsoft.ManagedIdentity/userAssignedIdentities/{pet.replace('-', '')[:8]}"
    )
    network = f"/providers/Microsoft.Network/virtualNetworks/net{digit}"
    subnets = [{"name": "a", "properties": {"addressPrefix": "10.0.1.0/24"}}]
    write(network, properties={"addressSpace": {"addressPrefixes": ["10.0.0.0/16"]}, "subnets": subnets})
    for name in order:
        settings = {"subnet": {"id": f"{group}{network}/subnets/a"}, "privateIPAllocationMethod": "Dynamic"}
        card = f"/providers/Microsoft.Network/networkInterfaces/{name}"
        made = write(card, properties={"ipConfigurations": [{"name": "a", "properties": settings}]})
        address = made["ipConfigurations"][0]["properties"]["privateIPAddress"]
        write(card, properties=made, tags={"address": address, "ownerId": identity["principalId"]})
    exchanges = cloud.journal.since(0)
    drawn = drawn_values(exchanges, {pet: "random_pet.a", digit: "random_integer.b", "unsent": "random_id.c"})
    assert "unsent" not in drawn
    return run(*map(Call.of, exchanges), drawn=drawn)


def test_random_names_and_what_follows_from_them_are_no_difference():
    one, other = deployed("brave-heron", "1", "xy"), deployed("quiet-otter", "4", "yx")

    assert [line.text for line in diff_lines(compare(one, other))][3:] == ["No differences on the wire."]
    assert not compare(run(*one.calls), run(*other.calls)).is_empty


def test_ignored_text_is_passed_over():
    one, other = (run(put(f"{NETWORK}-{build}", {"build": f"hub-{build}"})) for build in (17, 18))

    assert not compare(one, other).is_empty
    assert compare(one, other, [re.compile(r"hub-\d+")]).is_empty


def test_every_form_tells_the_same_and_keeps_a_name_text():
    diff = compare(run(put(NETWORK, {"a": 1})), run(put(NETWORK, {"a": 1, "<script>": "x" * 200})))
    text, html = "\n".join(line.text for line in diff_lines(diff)), page("diff", diff_panels(diff)).decode()

    assert "~ PUT Microsoft.Network/virtualNetworks (create)\n    hub\n      + <script>: " in text
    assert diff_record(diff)["calls"][0]["fields"][0]["instances"][0]["after"] == f'"{"x" * 200}"'
    assert "&lt;script&gt;" in html
    assert "<script>" not in html
