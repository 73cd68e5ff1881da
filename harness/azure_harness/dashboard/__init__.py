"""The live dashboard: a page on a served cloud's own port. Little is imported until it is needed."""

import threading
from typing import TYPE_CHECKING

from azure_harness.sandbox import Sandbox
from azure_harness.sandbox.control import Channel, Message
from fake_azure import Request, Response
from fake_azure.transport.sites import Site

if TYPE_CHECKING:
    from azure_harness.dashboard.feed import Feed

__all__ = ["mount_dashboard"]


def mount_dashboard(sandbox: Sandbox) -> str:
    """Call it on a running sandbox, as often as you like. Returns the link that opens the page."""

    def site() -> Site:
        dashboard = _Dashboard(sandbox)
        sandbox.handlers["launch"] = dashboard.launch
        return Site(pages={"": dashboard.page}, data={"news": dashboard.news})

    return sandbox.server._mount("dashboard", site)


class _Dashboard:
    def __init__(self, sandbox: Sandbox) -> None:
        self._sandbox = sandbox
        self._launch = sandbox.handlers["launch"]
        self._lock = threading.Lock()
        self._made: Feed | None = None

    def page(self, _request: Request) -> Response:
        from azure_harness.dashboard.page import page_for

        return page_for(self._sandbox.home.parent.name)

    def news(self, request: Request) -> Response:
        return self._feed().news(request.query)

    def launch(self, channel: Channel, request: Message) -> None:
        with self._feed().terraform_running():
            self._launch(channel, request)

    def _feed(self) -> "Feed":
        from azure_harness.dashboard.feed import Feed

        with self._lock:
            self._made = self._made or Feed(self._sandbox.cloud, self._sandbox.home)
            return self._made
