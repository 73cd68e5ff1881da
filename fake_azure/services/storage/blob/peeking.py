"""Looks at a blob from outside the cloud, where no firewall, role or key applies."""

from fake_azure.core.call import Call
from fake_azure.core.errors import Refusal
from fake_azure.services.storage.blob.opening import find_blob
from fake_azure.services.storage.plane.targets import target_of


def peek(call: Call) -> bytes | None:
    """The content of the blob that the call's URL names, or None if there is no such blob."""
    try:
        blobs, blob = find_blob(call, target_of(call))
        return blobs.read(blob, 0, blob.size)
    except Refusal:
        return None
