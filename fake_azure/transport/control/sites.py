"""Read-only pages that the server's owner mounts beside the control API, and how a browser gets in.

The link to a site carries the token, which the page takes out of the address bar and sends with each request
for data. A cookie lets a reload fetch the page again. It opens nothing more, because a browser hands its
cookies to every port of a host.
"""

import hmac
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from fake_azure.core.errors import ErrorForm, Refusal
from fake_azure.core.messages import Request, Response
from fake_azure.transport.control.admission import Admission
from fake_azure.transport.control.api import (
    BAD_INPUT,
    NOT_ALLOWED,
    NOT_FOUND,
    PREFIX,
    is_for_control,
    route_of,
)

Route = Callable[[Request], Response]

_NO_TOKEN = ErrorForm(401, "Unauthorized", "Open the whole link that fakeazure printed, with its token.")
_GUARDING_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'none'; frame-ancestors 'none'",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
}


@dataclass(frozen=True)
class Site:
    """`pages` hold nothing of the cloud, and `data` may. Each is keyed by its path below the site.

    Routes are called in threads of their own. One that raises ValueError gives 400.
    """

    pages: Mapping[str, Route]
    data: Mapping[str, Route]


class Sites:
    def __init__(self, mounted: Mapping[str, Site], admission: Admission) -> None:
        self._mounted = mounted
        self._admission = admission
        # Named after the token, since containers that listen on one port may be published on several.
        self._cookie = f"fakeazure-{self._digest('name')[:8]}={self._digest('pages')}"

    def owns(self, request: Request) -> bool:
        return is_for_control(request) and next(iter(route_of(request)), None) in self._mounted

    def handle(self, request: Request) -> Response:
        try:
            response = self._answer(request)
        except Refusal as refusal:
            response = refusal.response
        except ValueError as error:
            response = BAD_INPUT(reason=error).response
        return Response(response.status, {**_GUARDING_HEADERS, **response.headers}, response.body)

    def _answer(self, request: Request) -> Response:
        name, *rest = route_of(request)
        site, path = self._mounted[name], "/".join(rest)
        self._admission.require_own_address(request)
        is_page = path in site.pages
        if not (is_page and self._opens_pages(request)):
            self._require_token(request)
        if not (route := site.pages.get(path) or site.data.get(path)):
            raise NOT_FOUND(what=f"path {request.path}")
        if request.method != "GET":
            raise NOT_ALLOWED(methods="GET")
        response = route(request)
        if not is_page:
            return response
        cookie = f"{self._cookie}; Path={PREFIX}/{name}; HttpOnly; SameSite=Lax"
        return Response(response.status, {**response.headers, "Set-Cookie": cookie}, response.body)

    def _opens_pages(self, request: Request) -> bool:
        if "token" in request.query:
            return _is_same(request.query["token"], self._admission.token)
        cookies = request.headers.get("Cookie", "").split(";")
        return any(_is_same(cookie.strip(), self._cookie) for cookie in cookies)

    def _require_token(self, request: Request) -> None:
        try:
            self._admission.require_token(request)
        except Refusal:
            raise _NO_TOKEN() from None

    def _digest(self, purpose: str) -> str:
        return hmac.new(self._admission.token.encode(), purpose.encode(), "sha256").hexdigest()


def _is_same(shown: str, secret: str) -> bool:
    return hmac.compare_digest(shown.encode(errors="replace"), secret.encode())
