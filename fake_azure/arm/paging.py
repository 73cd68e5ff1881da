"""Lists, a page at a time. The token is the last id shown, so a write between pages repeats nothing."""

import base64
from collections.abc import Callable, Iterable
from itertools import islice
from urllib.parse import urlencode

from fake_azure.arm.reading import show
from fake_azure.core.call import Call
from fake_azure.core.documents import Document, Malformed
from fake_azure.core.messages import Response, json_response
from fake_azure.core.resource import Resource

_PAGE_SIZE = 1000
_TOKEN = "$skiptoken"


def page_start(call: Call) -> str:
    """The key after which this page starts."""
    try:
        return base64.urlsafe_b64decode(call.request.query.get(_TOKEN, "")).decode()
    except ValueError:
        raise Malformed(f"The {_TOKEN} is not one that was handed out.") from None


def page(
    call: Call, resources: Iterable[Resource], shown_as: Callable[[Call, Resource], Document] = show
) -> Response:
    """One page of resources, which come in order of key."""
    start, size = page_start(call), _page_size(call)
    found = list(islice((resource for resource in resources if resource.id.key > start), size + 1))
    answer: Document = {"value": [shown_as(call, resource) for resource in found[:size]]}
    if len(found) > size:
        query = call.request.query.copy()
        query[_TOKEN] = base64.urlsafe_b64encode(found[size - 1].id.key.encode()).decode()
        answer["nextLink"] = f"https://{call.request.host}{call.request.raw_path}?{urlencode(query)}"
    return json_response(answer)


def _page_size(call: Call) -> int:
    top = call.request.query.get("$top", "")
    asked = int(top) if top.isascii() and top.isdigit() and len(top) < 10 else 0
    return min(asked, _PAGE_SIZE) or _PAGE_SIZE
