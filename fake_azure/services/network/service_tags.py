"""The common service tags. Their names are Azure's, and their address ranges are illustrative."""

from collections.abc import Iterator
from itertools import count

from fake_azure.catalog.regions import regions
from fake_azure.catalog.shipped import read_facts
from fake_azure.core.call import Call
from fake_azure.core.documents import Document
from fake_azure.core.hooks import route
from fake_azure.core.messages import Response, json_response


@route("GET", "/subscriptions/{subscription}/providers/Microsoft.Network/locations/{location}/serviceTags")
def list_service_tags(call: Call, subscription: str, **_: str) -> Response:
    """Azure gives the same list whichever region is asked."""
    call.is_sample = True
    return json_response(
        {
            "id": f"/subscriptions/{subscription}/providers/Microsoft.Network/serviceTags/Public",
            "name": "Public",
            "type": "Microsoft.Network/serviceTags",
            "changeNumber": "1",
            "cloud": "Public",
            "values": list(_tags()),
        }
    )


def _tags() -> Iterator[Document]:
    names = read_facts("network", "service-tags")
    ranges = ([f"40.{64 + n // 256}.{n % 256}.0/24", f"2603:1000:{n + 1:x}::/48"] for n in count())
    for service in names["global"]:
        yield _tag(service, "", next(ranges))
    for service in names["regional"]:
        parts = {region: next(ranges) for region in regions().values()}
        yield _tag(service, "", [prefix for part in parts.values() for prefix in part])
        for region, part in parts.items():
            yield _tag(f"{service}.{region.display_name.replace(' ', '')}", region.name, part)


def _tag(name: str, region: str, prefixes: list[str]) -> Document:
    properties = {"changeNumber": "1", "region": region, "addressPrefixes": prefixes}
    return {"id": name, "name": name, "properties": properties}
