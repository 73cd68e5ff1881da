"""Page blobs. Only the bytes up to the last written page are kept, so an empty disk image costs nothing."""

import operator

from fake_azure.core.call import Call
from fake_azure.core.messages import Response
from fake_azure.services.storage.dataplane import content, fields
from fake_azure.services.storage.dataplane.blob.opening import open_blob
from fake_azure.services.storage.dataplane.blob.records import PAGE, Blob, Blobs
from fake_azure.services.storage.dataplane.blob.sources import sent_bytes
from fake_azure.services.storage.dataplane.errors import bad_header
from fake_azure.services.storage.dataplane.targets import Target
from fake_azure.services.storage.dataplane.xml import element, xml_response

_PAGE_SIZE, _LARGEST_BLOB = 512, 8 * 1024**4
_SIZE, _SEQUENCE_NUMBER = "x-ms-blob-content-length", "x-ms-blob-sequence-number"
_Ranges = list[tuple[int, int]]


def put_page(call: Call, target: Target) -> Response:
    blobs, blob = open_blob(call, target, to_write=True, of_type=PAGE)
    _check_sequence_number(call, blob)
    start, end = _sent_pages(call, blob)
    stored, headers = blobs.stored_bytes(blob), {_SEQUENCE_NUMBER: str(blob.sequence_number)}
    blob.pages = _clipped(blob.pages, 0, start) + _clipped(blob.pages, end, blob.size)
    if fields.choice(call, "x-ms-page-write", ("update", "clear")) == "update":
        data = sent_bytes(call, target)
        if len(data) != end - start:
            raise call.rule("storage.whole-pages").refusal()
        blobs.check_fits(end)
        headers[content.MD5] = content.checked_md5(call, data)
        blob.pages = _joined([*blob.pages, (start, end)])
        stored = stored[:start].ljust(start, b"\0") + data + stored[end:]
    else:
        stored = stored[:start].ljust(min(end, len(stored)), b"\0") + stored[end:]
    blobs.change(blob, stored)
    return Response(201, headers | blob.version.headers)


def get_page_ranges(call: Call, target: Target) -> Response:
    if "prevsnapshot" in call.request.query:
        raise call.not_modelled("the difference between two snapshots")
    _, blob = open_blob(call, target, to_write=False, of_type=PAGE)
    pages = _clipped(blob.pages, *content.within(content.sent_range(call), blob.size))
    ranges = [element("PageRange", {"Start": start, "End": end - 1}) for start, end in pages]
    return xml_response(element("PageList", ranges), headers={_SIZE: str(blob.size), **blob.version.headers})


def sent_size(call: Call) -> int:
    size = fields.integer(call, _SIZE, high=_LARGEST_BLOB)
    if size % _PAGE_SIZE:
        raise bad_header(_SIZE, str(size))
    return size


def resize(blobs: Blobs, blob: Blob, size: int) -> bytes:
    """Returns the bytes that remain."""
    blob.size, blob.pages = size, _clipped(blob.pages, 0, size)
    return blobs.stored_bytes(blob)[:size]


def set_sequence_number(call: Call, blob: Blob) -> None:
    action = fields.choice(call, "x-ms-sequence-number-action", ("increment", "update", "max"))
    if action == "increment":
        blob.sequence_number += 1
    else:
        sent = fields.integer(call, _SEQUENCE_NUMBER)
        blob.sequence_number = sent if action == "update" else max(sent, blob.sequence_number)


def _check_sequence_number(call: Call, blob: Blob) -> None:
    for holds in (operator.le, operator.lt, operator.eq):
        bound = fields.optional_integer(call, f"x-ms-if-sequence-number-{holds.__name__}")
        if bound is not None and not holds(blob.sequence_number, bound):
            call.refuse("storage.sequence-condition")


def _sent_pages(call: Call, blob: Blob) -> tuple[int, int]:
    if (sent := content.sent_range(call)) is None:
        raise call.rule("storage.header-required").refusal(details={"HeaderName": "x-ms-range"})
    start, end = sent
    if end is None or start % _PAGE_SIZE or end % _PAGE_SIZE or end > blob.size:
        raise call.rule("storage.whole-pages").refusal()
    return start, end


def _clipped(ranges: _Ranges, low: int, high: int) -> _Ranges:
    return [(max(start, low), min(end, high)) for start, end in ranges if max(start, low) < min(end, high)]


def _joined(ranges: _Ranges) -> _Ranges:
    joined: _Ranges = []
    for start, end in sorted(ranges):
        joined.append((joined.pop()[0] if joined and joined[-1][1] == start else start, end))
    return joined
