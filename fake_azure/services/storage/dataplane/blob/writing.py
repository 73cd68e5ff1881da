"""Operations on a whole blob: upload, copy, change, snapshot, lease and delete."""

from dataclasses import replace
from datetime import timedelta

from fake_azure.core.call import Call
from fake_azure.core.errors import ErrorForm
from fake_azure.core.messages import Response
from fake_azure.core.times import http_time, iso_time
from fake_azure.services.storage.dataplane import content, fields
from fake_azure.services.storage.dataplane.blob.leases import Lease, act_on_lease
from fake_azure.services.storage.dataplane.blob.opening import (
    check_is_online,
    find_blob,
    open_blob,
    open_to_replace,
)
from fake_azure.services.storage.dataplane.blob.pages import resize, sent_size, set_sequence_number
from fake_azure.services.storage.dataplane.blob.records import APPEND, BLOCK, PAGE, Blob, Blobs
from fake_azure.services.storage.dataplane.blob.sources import SOURCE, open_source
from fake_azure.services.storage.dataplane.blob.tiers import TIER, sent_tier
from fake_azure.services.storage.dataplane.errors import bad_header
from fake_azure.services.storage.dataplane.etags import Version, check_conditions
from fake_azure.services.storage.dataplane.targets import Target

_TYPE, _DELETE_SNAPSHOTS = "x-ms-blob-type", "x-ms-delete-snapshots"
ENCRYPTED = {"x-ms-request-server-encrypted": "true"}
_NO_PENDING_COPY = ErrorForm(409, "NoPendingCopyOperation", "There is currently no pending copy operation.")


def put_blob(call: Call, target: Target) -> Response:
    headers, data = call.request.headers, call.request.body
    if SOURCE in headers and _TYPE not in headers:
        return _copy_blob(call, target)
    blobs, blob = new_blob(call, target, fields.choice(call, _TYPE, (BLOCK, APPEND, PAGE)))
    if SOURCE in headers:
        holder, source = open_source(call, target, shares_credentials=False)
        data = holder.read(source, 0, source.size)
        if headers.get("x-ms-copy-source-blob-properties", "").lower() != "false":
            blob.content_headers |= source.content_headers
    blob.content_headers |= content.sent_content_headers(call, body_is_content=SOURCE not in headers)
    answer = {}
    if blob.type == BLOCK:
        blob.size, answer[content.MD5] = len(data), content.checked_md5(call, data)
        blob.content_headers.setdefault(content.MD5, answer[content.MD5])
    elif data:
        raise bad_header("Content-Length", str(len(data)))
    elif blob.type == PAGE:
        blob.size = sent_size(call)
        blob.sequence_number = fields.optional_integer(call, "x-ms-blob-sequence-number") or 0
    commit(blobs, blob, data)
    return Response(201, blob.version.headers | ENCRYPTED | answer)


def new_blob(call: Call, target: Target, blob_type: str) -> tuple[Blobs, Blob]:
    """An empty blob to take the target's place. It keeps only the old one's lease and creation time."""
    blobs, old = open_to_replace(call, target, blob_type)
    blob = Blob(target.name, blob_type, Version("", 0), old.created if old else int(call.now.timestamp()))
    blob.content_headers, blob.metadata = dict(content.DEFAULT_TYPE), fields.metadata(call)
    blob.lease = old.lease if old else Lease()
    if TIER in call.request.headers:
        blob.tier = sent_tier(call, target.account, blob_type)
    return blobs, blob


def commit(blobs: Blobs, blob: Blob, data: bytes) -> None:
    blobs.discard_staged(blob.name)
    blobs.change(blob, data)


def abort_copy(call: Call, target: Target) -> Response:
    """Every copy has ended by the time that it is answered."""
    open_blob(call, target, to_write=True)
    raise _NO_PENDING_COPY()


def set_metadata(call: Call, target: Target) -> Response:
    blobs, blob = open_blob(call, target, to_write=True)
    check_is_online(call, blob)
    blob.metadata = fields.metadata(call)
    blobs.change(blob)
    return Response(200, blob.version.headers | ENCRYPTED)


def set_blob_properties(call: Call, target: Target) -> Response:
    """Setting any content header clears the others."""
    headers = call.request.headers
    resizes, renumbers = "x-ms-blob-content-length" in headers, "x-ms-sequence-number-action" in headers
    blobs, blob = open_blob(call, target, to_write=True, of_type=PAGE if resizes or renumbers else "")
    check_is_online(call, blob)
    if (sent := content.sent_content_headers(call)) or not (resizes or renumbers):
        blob.content_headers = sent
    if renumbers:
        set_sequence_number(call, blob)
    blob.copy = {}
    blobs.change(blob, resize(blobs, blob, sent_size(call)) if resizes else None)
    number = {"x-ms-blob-sequence-number": str(blob.sequence_number)} if blob.type == PAGE else {}
    return Response(200, blob.version.headers | number)


def snapshot_blob(call: Call, target: Target) -> Response:
    blobs, blob = open_blob(call, target, to_write=False)
    check_is_online(call, blob)
    moment = call.now
    while blobs.get(blob.name, iso_time(moment)):
        moment += timedelta(microseconds=1)
    metadata = fields.metadata(call) or blob.metadata
    snapshot = replace(blob, snapshot=iso_time(moment), lease=Lease(), metadata=metadata)
    blobs.put(snapshot, blobs.stored_bytes(blob))
    return Response(201, {"x-ms-snapshot": snapshot.snapshot, **blob.version.headers})


def lease_blob(call: Call, target: Target) -> Response:
    blobs, blob = find_blob(call, target)
    check_conditions(call, blob.version)
    blob.lease, response = act_on_lease(call, blob.lease, "blob")
    blobs.put(blob)
    response.headers.update(blob.version.headers)
    return response


def delete_blob(call: Call, target: Target) -> Response:
    blobs, blob = open_blob(call, target, to_write=True)
    is_sent = call.request.headers.get(_DELETE_SNAPSHOTS)
    extent = (
        fields.choice(call, _DELETE_SNAPSHOTS, () if blob.snapshot else ("include", "only"))
        if is_sent
        else ""
    )
    if not blob.snapshot:
        for snapshot in list(blobs.snapshots(blob.name)):
            if not extent:
                call.refuse("storage.snapshots-go-first")
            blobs.delete(snapshot)
        if extent != "only":
            blobs.discard_staged(blob.name)
    if extent != "only":
        blobs.delete(blob)
    return Response(202, {"x-ms-delete-type-permanent": "true"})


def _copy_blob(call: Call, target: Target) -> Response:
    headers = call.request.headers
    is_from_url = headers.get("x-ms-requires-sync", "").lower() == "true"
    holder, source = open_source(call, target, shares_credentials=not is_from_url)
    blobs, empty = new_blob(call, target, source.type)
    blob = replace(source, name=empty.name, snapshot="", created=empty.created, lease=empty.lease)
    blob.tier, blob.metadata = empty.tier, empty.metadata or source.metadata
    copy_id = call.seeds.guid(blobs.container, blob.name, source.version.etag, "copy")
    blob.copy = {
        "CopyId": copy_id,
        "CopyStatus": "success",
        "CopySource": headers[SOURCE],
        "CopyProgress": f"{blob.size}/{blob.size}",
        "CopyCompletionTime": http_time(call.now),
    }
    commit(blobs, blob, holder.stored_bytes(source))
    return Response(202, {"x-ms-copy-id": copy_id, "x-ms-copy-status": "success", **blob.version.headers})
