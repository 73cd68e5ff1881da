"""The blob that a request copies from, which may be in any account of this cloud."""

import re
from dataclasses import replace

from fake_azure.core.call import Call
from fake_azure.core.errors import Refusal
from fake_azure.core.messages import Request
from fake_azure.services.storage.dataplane import content
from fake_azure.services.storage.dataplane.access import authorise
from fake_azure.services.storage.dataplane.blob.opening import check_is_online, find_blob
from fake_azure.services.storage.dataplane.blob.reading import READ_BLOB
from fake_azure.services.storage.dataplane.blob.records import Blob, Blobs
from fake_azure.services.storage.dataplane.errors import bad_header
from fake_azure.services.storage.dataplane.etags import check_conditions
from fake_azure.services.storage.dataplane.targets import Target, hosts, target_of

SOURCE = "x-ms-copy-source"


def open_source(call: Call, target: Target, *, shares_credentials: bool) -> tuple[Blobs, Blob]:
    """Copy Blob lets a key or token serve for a source in the same account. The From URL operations don't."""
    headers = call.request.headers
    token = headers.get("x-ms-copy-source-authorization")
    try:
        request = Request("GET", headers[SOURCE], {"Authorization": token} if token else None)
    except ValueError:
        raise bad_header(SOURCE, headers[SOURCE]) from None
    if not re.fullmatch(hosts("blob"), request.host):
        raise call.not_modelled(f"a copy from '{request.host}', which is not a blob host")
    reader = replace(call, request=request)
    try:
        source = target_of(reader)
        if not (shares_credentials and source.account.id == target.account.id and "Authorization" in headers):
            authorise(reader, source, READ_BLOB)
        blobs, blob = find_blob(reader, source)
    except Refusal as cause:
        refusal = call.rule("storage.copy-source-is-readable").refusal(reason=cause.message)
        refusal.response.status = cause.response.status
        raise refusal from None
    check_conditions(call, blob.version, "x-ms-source-")
    check_is_online(call, blob)
    return blobs, blob


def sent_bytes(call: Call, target: Target) -> bytes:
    """The request's body, or the part of another blob that it names instead."""
    if SOURCE not in call.request.headers:
        return call.request.body
    blobs, blob = open_source(call, target, shares_credentials=False)
    return blobs.read(blob, *content.within(content.sent_range(call, "x-ms-source-range"), blob.size))
