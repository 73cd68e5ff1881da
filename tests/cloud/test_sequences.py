"""Promises that hold after any sequence of valid and malformed requests."""

from collections import Counter

from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from tests.support import estate
from tests.support.azure import Azure
from tests.support.estate import ODD_VALUES, places, replaced
from tests.support.fuzzing import seeded
from tests.support.promises import Watched

AZURE = Azure()
WRITES = estate.writes(AZURE) + [
    (AZURE.id(f"{kind}/new"), body) for kind, body in estate.samples(AZURE).items()
]
IDS = list(dict.fromkeys(path for path, _ in WRITES))
SPOILABLE = [(path, body, place) for path, body in WRITES for place in places(body)]
ENDINGS = ["", "/", "/..", "/listKeys", "/subnets", "/start", "/providers", "/%00", "/a/b"]
# As in Azure, a peering outlives the network at its other end.
MAY_DANGLE = {"remoteVirtualNetwork"}


def members(value, name=None):
    """Each mapping in a document, with the name under which it stands."""
    if isinstance(value, dict):
        yield name, value
        for key, part in value.items():
            yield from members(part, key)
    elif isinstance(value, list):
        for part in value:
            yield from members(part, name)


def dangling(resources):
    of_networks = [each for each in resources if each["type"].lower().startswith("microsoft.network/")]
    found = [(name, part) for name, part in members(of_networks) if isinstance(part.get("id"), str)]
    existing = {each["id"].lower() for each in resources}
    existing |= {part["id"].lower() for _, part in found if "properties" in part}
    wanted = [part["id"] for name, part in found if name not in MAY_DANGLE]
    for each in resources:
        if each["type"] == "Microsoft.Web/sites":
            wanted.append(each["properties"]["serverFarmId"])
        if each["type"] == "Microsoft.Compute/virtualMachines":
            wanted += [link.get("id", "") for name, link in members(each) if name == "networkInterfaces"]
    wanted += [each["id"].rsplit("/", 2)[0] for each in of_networks if each["type"].count("/") > 1]
    return [each for each in wanted if each.lower() not in existing]


def addresses(resources):
    """Each address that is given out, with its subnet if it is private."""
    for _, part in members([each for each in resources if each["type"].count("/") == 1]):
        if address := part.get("privateIPAddress"):
            yield str(part.get("subnet")).lower(), address
        if address := part.get("ipAddress"):
            yield "public", address


class Sequences(RuleBasedStateMachine):
    @initialize(operation_length=st.sampled_from([3, 1, 0]))
    def start_from_the_estate(self, operation_length):
        self.azure, self.checked_at = Watched(estate.built(), operation_length=operation_length), None

    @rule(write=st.sampled_from(WRITES), suffix=st.sampled_from(["", "2", "3"]))
    def write(self, write, suffix):
        self.azure.ask_well("PUT", write[0] + suffix, write[1])

    @rule(path=st.sampled_from(IDS), suffix=st.sampled_from(["", "2"]))
    def delete(self, path, suffix):
        self.azure.ask_well("DELETE", path + suffix)

    @rule(action=st.sampled_from(["deallocate", "start"]))
    def switch_the_machine(self, action):
        self.azure.ask_well("POST", AZURE.id(f"Microsoft.Compute/virtualMachines/vm/{action}"))

    @rule(path=st.sampled_from(IDS))
    def move(self, path):
        other = f"{AZURE.group}-other"
        self.azure.ask_well("PUT", other, {"location": "eastus"})
        self.azure.ask_well(
            "POST", f"{AZURE.group}/moveResources", {"resources": [path], "targetResourceGroup": other}
        )

    @rule(
        method=st.sampled_from(["PUT", "PATCH"]),
        spot=st.sampled_from(SPOILABLE),
        value=st.sampled_from(ODD_VALUES) | st.sampled_from(IDS),
    )
    def write_with_one_part_wrong(self, method, spot, value):
        path, body, place = spot
        self.azure.ask(method, path, replaced(body, place, value))

    @rule(path=st.sampled_from(IDS), value=st.sampled_from(ODD_VALUES), data=st.data())
    def write_back_with_one_part_wrong(self, path, value, data):
        """This reaches the members that Azure fills in."""
        body = self.azure.ask_well("GET", path).json()
        place = data.draw(st.sampled_from(list(places(body))))
        self.azure.ask("PUT", path, replaced(body, place, value))

    @rule(
        method=st.sampled_from(["GET", "PUT", "PATCH", "POST", "HEAD", "DELETE"]),
        path=st.sampled_from(IDS),
        ending=st.sampled_from(ENDINGS),
        content=st.sampled_from([b"", b"{}", b'{"location":', b"\xff", b"[" * 200]),
    )
    def send_bytes(self, method, path, ending, content):
        self.azure.watch(self.azure.send, method, path + ending, None, content)

    @invariant()
    def references_lead_somewhere_and_addresses_differ(self):
        if self.checked_at != self.azure.cloud.revision:
            self.checked_at, resources = self.azure.cloud.revision, self.azure.cloud.resources()
            assert dangling(resources) == []
            assert [each for each, count in Counter(addresses(resources)).items() if count > 1] == []

    @rule()
    def go_on_in_a_restored_cloud(self):
        self.azure.go_on_restored()
        self.checked_at = self.azure.cloud.revision


TestSequences = Sequences.TestCase
TestSequences.settings = seeded(8, stateful_step_count=30)


def test_the_checks_notice_a_lost_resource_and_see_the_addresses():
    resources = Watched(estate.built()).cloud.resources()
    for name in ("guard", "table", "front", "nic", "hub", "plan"):
        assert dangling([each for each in resources if each["name"] != name]), name
    assert len(list(addresses(resources))) == 5
