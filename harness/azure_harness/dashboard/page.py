"""The dashboard's one page. It holds nothing of the cloud, and asks for that once it is open."""

from functools import cache
from pathlib import Path

from azure_harness.views import build_page
from fake_azure import Response

_ASSETS = Path(__file__).parent / "assets"


@cache
def page_for(folder: str) -> Response:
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
