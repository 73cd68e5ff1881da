"""Promises that hold after any sequence of valid and malformed requests to the data planes and sign-in."""

import http.client
import re
import ssl
from contextlib import ExitStack, closing, contextmanager
from datetime import timedelta
from functools import cache
from xml.etree import ElementTree

from hypothesis import Phase, note
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule

from fake_azure import Response, Server, load_cloud
from tests.support.azure import Azure
from tests.support.fuzzing import seeded
from tests.support.kept import PLACES, add_places
from tests.support.plane_samples import fill
from tests.support.planes import START, Sample
from tests.support.spoiling import ODD_NAMES, spoilings

# Hypothesis favours the first choices and repeats itself. A generator that it seeds spreads evenly.
DICE = st.randoms(use_true_random=True)
BURST = 10


@cache
def prepared():
    """A snapshot, and the valid requests for it."""
    azure = Azure(clock=lambda: START)
    samples = fill(azure)
    add_places(azure)
    return azure.cloud.snapshot(), samples


def restored(snapshot, clock):
    azure = Azure(clock=clock)
    azure.cloud.restore(snapshot)
    return azure


class PlaneSequences(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.now, self.kept = START, {}
        self.azure = restored(prepared()[0], lambda: self.now)
        self.authorization = cache(self.azure.authorization)

    @initialize(dice=DICE)
    def choose_planes(self, dice):
        """Requests meet each other's leftovers more often if most go to a few hosts."""
        self.samples = prepared()[1]
        hosts = [sample.url.split("/")[2] for sample in self.samples]
        favoured = dice.sample(sorted(set(hosts)), 3)
        # Once a container is gone, little else gets past a 404.
        self.weights = [
            (10 if host in favoured else 1) * (1 if sample.method == "DELETE" else 5)
            for host, sample in zip(hosts, self.samples, strict=True)
        ]

    def send(self, *sample):
        note(ascii(sample))
        cloud, request = self.azure.cloud, Sample(*sample).request(self.authorization)
        before, response = cloud.revision, cloud.handle(request)
        assert response.status != 500, response
        assert response.status < 400 or cloud.revision == before, response
        assert not re.search("[\0\r\n]", "".join(response.headers.values())), "HTTP cannot carry this"
        if response.body and response.headers.get("Content-Type") == "application/xml":
            ElementTree.fromstring(response.body)
        return response

    @rule(dice=DICE)
    def send_valid(self, dice):
        for sample in dice.choices(self.samples, self.weights, k=BURST):
            # A valid request is never blamed for a wrong type that an earlier one left behind.
            assert b". Path '" not in self.send(*sample).body

    @rule(dice=DICE, faults=st.sampled_from([1, 2]))
    def send_spoiled(self, dice, faults):
        for sample in dice.choices(self.samples, self.weights, k=3 * BURST):
            for _ in range(faults):
                spoil, values = dice.choice(list(spoilings(sample)))
                sample = spoil(dice.choice(values))
            self.send(*sample)

    @rule(dice=DICE, name=st.text(min_size=1), value=st.text())
    def write_and_read_back(self, dice, name, value):
        place = dice.choice(PLACES)
        for each in (name, *dice.sample(ODD_NAMES, 3)):
            if place.write(self.send, each, value).status < 300:
                self.kept[place, place.same_as(each)] = each, value
                assert place.read(self.send, each) == value

    @rule(seconds=st.sampled_from([1, 20, 4000, 100 * 86_400]))
    def wait(self, seconds):
        """Leases, tokens, signatures and deleted items expire."""
        self.now += timedelta(seconds=seconds)
        self.authorization = cache(self.azure.authorization)

    @rule()
    def go_on_in_a_restored_cloud(self):
        original = self.azure.cloud
        self.azure = restored(original.snapshot(), lambda: self.now)
        copy = self.azure.cloud
        assert (copy.snapshot(), copy.resources()) == (original.snapshot(), original.resources())
        self.authorization = cache(self.azure.authorization)

    def teardown(self):
        for (place, _), (name, value) in self.kept.items():
            assert place.read(self.send, name) == value


TestPlaneSequences = PlaneSequences.TestCase
# A seed cannot be shrunk. A failure lists every request that was sent.
TestPlaneSequences.settings = seeded(5, stateful_step_count=20, phases=[Phase.generate])


def test_the_requests_are_valid_until_they_are_spoiled():
    snapshot, samples = prepared()
    azure = restored(snapshot, lambda: START)
    authorization, revision = cache(azure.authorization), azure.cloud.revision
    for sample in samples:
        if azure.cloud.revision != revision:
            azure.cloud.restore(snapshot)
            revision = azure.cloud.revision
        assert azure.cloud.handle(sample.request(authorization)).status < 300, sample


@contextmanager
def over_http(server):
    """Like `Cloud.handle`, through the server's proxy."""
    context = ssl.create_default_context(cadata=server.ca_pem.decode())

    @cache
    def connection_to(host):
        connection = http.client.HTTPSConnection("127.0.0.1", server.port, context=context, timeout=60)
        connection.set_tunnel(host)
        return connections.enter_context(closing(connection))

    def handle(request):
        connection, target = connection_to(request.host), request.url.removeprefix(f"https://{request.host}")
        connection.request(request.method, target, request.body, dict(request.headers))
        answer = connection.getresponse()
        return Response(answer.status, dict(answer.headers), answer.read())

    with ExitStack() as connections:
        yield handle


def test_every_odd_name_reads_back_and_none_reaches_the_disk(azure, tmp_path, monkeypatch):
    home = tmp_path / "a" / "b" / "c"
    home.mkdir(parents=True)
    monkeypatch.chdir(home)
    add_places(azure)
    authorization, kept = cache(azure.authorization), {}

    def sender(handle):
        return lambda *sample: handle(Sample(*sample).request(authorization))

    with Server(azure.cloud, save_to=home / "cloud") as server, over_http(server) as handle:
        for place in PLACES:
            for number, name in enumerate([*ODD_NAMES, str(tmp_path / "absolute")]):
                if (response := place.write(sender(handle), name, f"{number}")).status < 300:
                    kept[place, place.same_as(name)] = name, f"{number}"
                assert response.status != 500
    assert [path.name for path in tmp_path.rglob("*")] == ["a", "b", "c", "cloud"]
    send = sender(load_cloud(home / "cloud").handle)
    assert {place for place, _ in kept} == set(PLACES)
    for (place, _), (name, value) in kept.items():
        assert place.read(send, name) == value, (place, name)
