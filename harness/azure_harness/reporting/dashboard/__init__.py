"""The live dashboard: a page on a served cloud's own port."""

from pathlib import Path
from typing import Protocol

from azure_harness.reporting.dashboard.feed import Feed
from azure_harness.reporting.views.page import build_page
from azure_harness.terraform.lookout import Lookout
from fake_azure import Cloud, Response, Server
from fake_azure.embedding import Site, mount_site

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
        feed, page = Feed(sandbox.cloud, sandbox.home, sandbox.lookout), _page(sandbox.home.parent.name)
        return Site(pages={"": lambda _: page}, data={"news": lambda request: feed.news(request.query)})

    return mount_site(sandbox.server, "dashboard", site)


_ASSETS = Path(__file__).parent / "assets"


def _page(folder: str) -> Response:
    """It holds nothing of the cloud, and asks for that once it is open."""
    page = build_page(
        f"{folder} · fakeazure",
        _ASSETS / "dashboard.js",
        {"folder": folder},
        styles=[_ASSETS / "dashboard.css"],
        connects=True,
    )
    headers = {
        "Content-Type": "text/html; charset=utf-8",
        "Content-Security-Policy": f"{page.policy}; frame-ancestors 'none'",
    }
    return Response(200, headers, page.content)
