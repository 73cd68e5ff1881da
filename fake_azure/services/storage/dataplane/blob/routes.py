"""Every operation of the blob host, with the permission that it needs."""

from dataclasses import replace

from fake_azure.core.call import Call
from fake_azure.core.hooks import ANY, endpoint
from fake_azure.core.messages import Response
from fake_azure.services.dataplanes import refuse_options
from fake_azure.services.storage.dataplane.blob import (
    blocks,
    containers,
    listing,
    pages,
    service,
    tiers,
    writing,
)
from fake_azure.services.storage.dataplane.blob.reading import PUBLIC, READ_BLOB, get_metadata
from fake_azure.services.storage.dataplane.serving import Operations, serve
from fake_azure.services.storage.dataplane.targets import INVALID_URI, Operation, Target, hosts, target_of

_LISTABLE = ("Container",)
_NOT_MODELLED = (
    *("versionid", "x-ms-tags", "x-ms-if-tags", "x-ms-encryption-key", "x-ms-structured-body"),
    "x-ms-immutability-policy-until-date",
)

_OPERATIONS: Operations = {
    ("service", "GET", "list"): Operation(listing.list_containers, "l", account_wide=True),
    ("service", "GET HEAD", "properties"): Operation(service.get_service_properties, "r", account_wide=True),
    ("service", "PUT", "properties"): Operation(service.set_properties, "w", account_wide=True),
    ("service", "POST", "userdelegationkey"): Operation(service.get_delegation_key, "", account_wide=True),
    ("container", "PUT", ""): Operation(containers.create_container, "cw", account_wide=True),
    ("container", "GET HEAD", ""): Operation(containers.get_container, "r", _LISTABLE, account_wide=True),
    ("container", "DELETE", ""): Operation(containers.delete_container, "d", account_wide=True),
    ("container", "GET HEAD", "metadata"): Operation(
        containers.get_container, "r", _LISTABLE, account_wide=True
    ),
    ("container", "PUT", "metadata"): Operation(containers.set_container_metadata, "w", account_wide=True),
    ("container", "GET HEAD", "acl"): Operation(containers.get_acl, "", account_wide=True),
    ("container", "PUT", "acl"): Operation(containers.set_acl, "", account_wide=True),
    ("container", "PUT", "lease"): Operation(containers.lease_container, "wd", account_wide=True),
    ("container", "GET", "list"): Operation(listing.list_blobs, "l", _LISTABLE),
    ("container", "GET HEAD", "properties"): Operation(service.get_account_information, "r"),
    ("object", "GET HEAD", ""): READ_BLOB,
    ("object", "PUT", ""): Operation(writing.put_blob, "cw"),
    ("object", "DELETE", ""): Operation(writing.delete_blob, "d"),
    ("object", "GET HEAD", "metadata"): Operation(get_metadata, "r", PUBLIC),
    ("object", "PUT", "metadata"): Operation(writing.set_metadata, "w"),
    ("object", "GET HEAD", "properties"): Operation(service.get_account_information, "r"),
    ("object", "PUT", "properties"): Operation(writing.set_blob_properties, "w"),
    ("object", "PUT", "lease"): Operation(writing.lease_blob, "wd"),
    ("object", "PUT", "snapshot"): Operation(writing.snapshot_blob, "cw"),
    ("object", "PUT", "copy"): Operation(writing.abort_copy, "w"),
    ("object", "PUT", "tier"): Operation(tiers.set_tier, "w"),
    ("object", "PUT", "block"): Operation(blocks.put_block, "cw"),
    ("object", "PUT", "blocklist"): Operation(blocks.put_block_list, "cw"),
    ("object", "GET", "blocklist"): Operation(blocks.get_block_list, "r"),
    ("object", "PUT", "appendblock"): Operation(blocks.append_block, "aw"),
    ("object", "PUT", "page"): Operation(pages.put_page, "w"),
    ("object", "GET", "pagelist"): Operation(pages.get_page_ranges, "r", PUBLIC),
}


@endpoint(hosts("blob"), ANY, "{path...}")
def blob_service(call: Call, path: str) -> Response:
    query = call.request.query
    # A blob may hold anything, and Terraform's state holds every key.
    call.carries_secrets = "restype" not in query and query.get("comp") not in ("list", "blocklist")
    return serve(call, _OPERATIONS, _aim)


def _aim(call: Call) -> Target:
    request, target = call.request, target_of(call)
    refuse_options(call, _NOT_MODELLED, "a blob request")
    if not target.container and (target.name or "comp" not in request.query):
        raise INVALID_URI()
    if target.level == "container" and "restype" not in request.query:
        return replace(target, container="$root", name=target.container)
    return target
