"""Every operation of the file host, with the permission that it needs."""

from fake_azure.core.call import Call
from fake_azure.core.hooks import ANY, endpoint
from fake_azure.core.messages import Response
from fake_azure.services.dataplanes import refuse_options
from fake_azure.services.storage.dataplane.file import entries, shares
from fake_azure.services.storage.dataplane.serving import Operations, serve
from fake_azure.services.storage.dataplane.targets import Operation, Target, hosts, target_of

_NOT_MODELLED = ("sharesnapshot", "x-ms-copy-source", "x-ms-lease-id")

_OPERATIONS: Operations = {
    ("container", "PUT", "share"): Operation(shares.create, "cw", account_wide=True),
    ("container", "GET HEAD", "share"): Operation(shares.show, "r", account_wide=True),
    ("container", "DELETE", "share"): Operation(shares.delete, "d", account_wide=True),
    ("container", "PUT", "share properties"): Operation(shares.change_properties, "w", account_wide=True),
    ("container", "GET HEAD", "share metadata"): Operation(shares.show, "r", account_wide=True),
    ("container", "PUT", "share metadata"): Operation(shares.set_metadata, "w", account_wide=True),
    ("container", "GET HEAD", "share acl"): Operation(shares.get_acl, "", account_wide=True),
    ("container", "PUT", "share acl"): Operation(shares.set_acl, "", account_wide=True),
    ("object", "PUT", "directory"): Operation(entries.create, "cw"),
    ("object", "GET HEAD", "directory"): Operation(entries.get_metadata, "r"),
    ("object", "DELETE", "directory"): Operation(entries.delete, "d"),
    ("object", "GET HEAD", "directory metadata"): Operation(entries.get_metadata, "r"),
    ("object", "PUT", "directory metadata"): Operation(entries.set_metadata, "w"),
    ("object", "PUT", ""): Operation(entries.create, "cw"),
    ("object", "GET HEAD", ""): Operation(entries.get_file, "r"),
    ("object", "DELETE", ""): Operation(entries.delete, "d"),
    ("object", "GET HEAD", "metadata"): Operation(entries.get_metadata, "r"),
    ("object", "PUT", "metadata"): Operation(entries.set_metadata, "w"),
    ("object", "PUT", "range"): Operation(entries.put_range, "w"),
}


@endpoint(hosts("file"), ANY, "{path...}")
def file_service(call: Call, path: str) -> Response:
    call.carries_secrets = "restype" not in call.request.query
    return serve(call, _OPERATIONS, _aim, ("restype", "comp"))


def _aim(call: Call) -> Target:
    target = target_of(call)
    refuse_options(call, _NOT_MODELLED, "a file request")
    return target
