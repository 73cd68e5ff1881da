"""An unmanaged disk is a page blob, which Azure makes for the machine and leaves behind it."""

import re

from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.documents import Document
from fake_azure.services.members import number_at
from fake_azure.services.storage.behaviour import ACCOUNT, CONTAINER, SERVICES
from fake_azure.services.storage.dataplane.blob.records import PAGE, Blob, Blobs
from fake_azure.services.storage.dataplane.etags import Version

_URL = re.compile(r"https?://([^./]+)\.blob\.core\.windows\.net/+([^/]+)/(.+)")
_FOOTER = 512


def make_blob(call: Call, entry: Document) -> None:
    """The blob is all zeros and has no lease. Nothing is made in a container that does not exist."""
    url = _URL.fullmatch(documents.read(entry, "vhd.uri", str) or "")
    if url is None:
        return
    account_name, container_name, name = url.groups()
    size = (number_at(entry, "diskSizeGB") or 0) * 1024**3 + _FOOTER
    for account in call.store.named(ACCOUNT, account_name):
        container = account.id.below(SERVICES["blob"], "default").below(CONTAINER, container_name)
        blobs = Blobs(call, container)
        if call.store.exists(container) and blobs.get(name) is None:
            blobs.change(Blob(name, PAGE, Version("", 0), int(call.now.timestamp()), size))
