"""Get Blob, and a blob's properties as headers."""

from fake_azure.core.call import Call
from fake_azure.core.messages import Response
from fake_azure.core.times import http_time
from fake_azure.services.storage.dataplane import content, fields
from fake_azure.services.storage.dataplane.blob.opening import check_is_online, open_blob
from fake_azure.services.storage.dataplane.blob.records import APPEND, PAGE, Blob
from fake_azure.services.storage.dataplane.blob.tiers import TIER, tier_of
from fake_azure.services.storage.dataplane.errors import bad_header, bad_query
from fake_azure.services.storage.dataplane.targets import Operation, Target

PUBLIC = ("Blob", "Container")
_RANGE_MD5 = "x-ms-range-get-content-md5"
_LONGEST_HASHED_RANGE = 4 * 1024 * 1024
_COPY_HEADERS = {"CopyCompletionTime": "x-ms-copy-completion-time"}


def _get_blob(call: Call, target: Target) -> Response:
    blobs, blob = open_blob(call, target, to_write=False)
    headers = _headers(call, target, blob)
    if call.request.method == "HEAD":
        return Response(200, {**headers, "Content-Length": str(blob.size)})
    check_is_online(call, blob)
    wanted = content.sent_range(call)
    start, end = content.within(wanted, blob.size)
    data = blobs.read(blob, start, end)
    if wanted:
        headers["Content-Range"] = f"bytes {start}-{end - 1}/{blob.size}"
        if whole_md5 := headers.pop(content.MD5, None):
            headers["x-ms-blob-content-md5"] = whole_md5
    if call.request.headers.get(_RANGE_MD5, "").lower() == "true":
        if not wanted or len(data) > _LONGEST_HASHED_RANGE:
            raise bad_header(_RANGE_MD5, "true")
        headers[content.MD5] = content.md5_of(data)
    return Response(206 if wanted else 200, {**headers, "Content-Length": str(len(data))}, data)


READ_BLOB = Operation(_get_blob, "r", PUBLIC)


def get_metadata(call: Call, target: Target) -> Response:
    _, blob = open_blob(call, target, to_write=False)
    return Response(200, blob.version.headers | fields.metadata_headers(blob.metadata))


def _headers(call: Call, target: Target, blob: Blob) -> dict[str, str]:
    headers = {
        **blob.content_headers,
        **_signed_overrides(call),
        **blob.version.headers,
        **blob.lease.headers(call),
        **fields.metadata_headers(blob.metadata),
        "Accept-Ranges": "bytes",
        "x-ms-blob-type": blob.type,
        "x-ms-creation-time": http_time(blob.created),
        "x-ms-server-encrypted": "true",
    }
    for name, value in blob.copy.items():
        headers[_COPY_HEADERS.get(name, f"x-ms-copy-{name.removeprefix('Copy').lower()}")] = value
    if tier := tier_of(target.account, blob):
        headers |= {TIER: tier} if blob.tier else {TIER: tier, f"{TIER}-inferred": "true"}
    if blob.type == APPEND:
        headers["x-ms-blob-committed-block-count"] = str(blob.appends)
    if blob.type == PAGE:
        headers["x-ms-blob-sequence-number"] = str(blob.sequence_number)
    return headers


def _signed_overrides(call: Call) -> dict[str, str]:
    query, overrides = call.request.query, {}
    for name, parameter in content.OVERRIDES.items():
        if "sr" in query and (value := query.get(parameter)):
            if not value.isprintable():
                raise bad_query(parameter, value)
            overrides[name] = value
    return overrides
