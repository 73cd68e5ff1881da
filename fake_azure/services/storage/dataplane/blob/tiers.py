"""Access tiers."""

from fake_azure.core.call import Call
from fake_azure.core.messages import Response
from fake_azure.core.resource import Resource
from fake_azure.services.storage.dataplane import fields
from fake_azure.services.storage.dataplane.blob.opening import open_blob
from fake_azure.services.storage.dataplane.blob.records import BLOCK, PAGE, Blob
from fake_azure.services.storage.dataplane.errors import bad_header
from fake_azure.services.storage.dataplane.targets import Target

TIER = "x-ms-access-tier"
_BLOCK_TIERS = ("Hot", "Cool", "Cold", "Archive")
_PAGE_TIERS = tuple(f"P{size}" for size in (4, 6, 10, 15, 20, 30, 40, 50, 60, 70, 80))


def tier_of(account: Resource, blob: Blob) -> str | None:
    return blob.tier or (account.read("properties.accessTier", str) if blob.type == BLOCK else None)


def sent_tier(call: Call, account: Resource, blob_type: str) -> str:
    is_premium = account.read("sku.tier", str) == "Premium"
    if blob_type == PAGE and is_premium:
        return fields.choice(call, TIER, _PAGE_TIERS)
    if blob_type != BLOCK:
        raise call.rule("storage.blob-type-suits").refusal()
    if is_premium or account.read("kind", str) == "Storage":
        raise bad_header(TIER, fields.required(call, TIER))
    return fields.choice(call, TIER, _BLOCK_TIERS)


def set_tier(call: Call, target: Target) -> Response:
    blobs, blob = open_blob(call, target, to_write=True)
    was_archived, blob.tier = blob.tier == "Archive", sent_tier(call, target.account, blob.type)
    blobs.put(blob)
    return Response(202 if was_archived and blob.tier != "Archive" else 200)
