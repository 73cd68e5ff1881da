"""What a cloud promises whatever it is sent."""

from datetime import UTC, datetime
from functools import cache

from fake_azure import Cloud
from tests.support.azure import Azure

NOW = datetime(2026, 6, 1, tzinfo=UTC)


class Watched(Azure):
    """A client that holds each answer against the promises. Its clock stands still."""

    def __init__(self, snapshot=None, **options):
        self.options = {"clock": lambda: NOW, **options}
        super().__init__(**self.options)
        if snapshot:
            self.cloud.restore(snapshot)

    def authorization(self):
        """Signing in here would count against the running operations."""
        return _authorization()

    def watch(self, ask, *request):
        """There is no 500, and a refusal changes no more than a read would: running operations go on."""
        before, response = self.cloud.snapshot(), ask(*request)
        assert response.status != 500, (response, request)
        if response.status >= 400 and _rows(self.cloud.snapshot()) != _rows(before):
            twin = self.restored(before)
            twin.arm("GET", self.subscription)
            assert _rows(self.cloud.snapshot()) == _rows(twin.snapshot()), (response, request)
        return response

    def ask(self, method, path, body=None):
        return self.watch(self.cloud.arm, method, path, body)

    def ask_well(self, method, path, body=None):
        """A request that is well formed is never blamed for what an earlier one left behind."""
        response = self.ask(method, path, body)
        assert self.last.refused_by != "arm.body-is-json", (response, method, path)
        return response

    def go_on_restored(self):
        original, self.cloud = self.cloud, self.restored(self.cloud.snapshot())
        assert (self.cloud.snapshot(), self.cloud.resources()) == (original.snapshot(), original.resources())

    def restored(self, snapshot):
        cloud = Cloud(seed=1, **self.options)
        cloud.restore(snapshot)
        return cloud


@cache
def _authorization():
    return Azure(clock=lambda: NOW).authorization()


def _rows(snapshot):
    return sorted(snapshot.splitlines())
