"""The live dashboard: a page on a served cloud's own port. Little is imported until it is needed."""

import threading
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from azure_harness.terraform.lookout import Lookout
from fake_azure import Cloud, Request, Response, Server
from fake_azure.transport.control.sites import Site

if TYPE_CHECKING:
    from azure_harness.dashboard.feed import Feed

__all__ = ["mount_dashboard"]


class _Sandbox(Protocol):
    """What the dashboard needs of the sandbox that mounts it."""

    cloud: Cloud
    server: Server
    home: Path
    lookout: Lookout


def mount_dashboard(sandbox: _Sandbox) -> str:
    """Call it on a running sandbox, as often as you like. Returns the link that opens the page."""

    def site() -> Site:
        dashboard = _Dashboard(sandbox)
        return Site(pages={"": dashboard.page}, data={"news": dashboard.news})

    return sandbox.server._mount("dashboard", site)


class _Dashboard:
    def __init__(self, sandbox: _Sandbox) -> None:
        self._sandbox = sandbox
        self._lock = threading.Lock()
        self._made: Feed | None = None

    def page(self, _request: Request) -> Response:
        from azure_harness.dashboard.page import page_for

        return page_for(self._sandbox.home.parent.name)

    def news(self, request: Request) -> Response:
        return self._feed().news(request.query)

    def _feed(self) -> "Feed":
        from azure_harness.dashboard.feed import Feed

        with self._lock:
            self._made = self._made or Feed(self._sandbox.cloud, self._sandbox.home, self._sandbox.lookout)
            return self._made
