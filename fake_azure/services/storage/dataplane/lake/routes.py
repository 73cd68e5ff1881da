"""Every operation of the Data Lake host, with the permission that it needs."""

from dataclasses import replace
from functools import partial

from fake_azure.core.call import Call
from fake_azure.core.hooks import ANY, endpoint
from fake_azure.core.messages import Response
from fake_azure.services.dataplanes import refuse_options
from fake_azure.services.storage.dataplane.blob.opening import check_name_length
from fake_azure.services.storage.dataplane.lake import file_systems, paths
from fake_azure.services.storage.dataplane.serving import Operations, serve
from fake_azure.services.storage.dataplane.targets import Operation, Target, hosts, target_of

_NOT_MODELLED = ("x-ms-rename-source", "x-ms-permissions", "x-ms-umask", "x-ms-proposed-lease-id")

_on_path = partial(Operation, acl_admits=paths.acl_admits)

_OPERATIONS: Operations = {
    ("container", "PUT", "filesystem"): Operation(file_systems.create, "cw", account_wide=True),
    ("container", "HEAD", "filesystem"): Operation(file_systems.show, "r", account_wide=True),
    ("container", "PATCH", "filesystem"): Operation(file_systems.replace_properties, "w", account_wide=True),
    ("container", "DELETE", "filesystem"): Operation(file_systems.delete, "d", account_wide=True),
    ("object", "PUT", "directory"): _on_path(paths.create, "cw"),
    ("object", "PUT", "file"): _on_path(paths.create, "w"),
    ("object", "HEAD", ""): _on_path(paths.show, "r"),
    ("object", "HEAD", "getstatus"): _on_path(paths.show, "re"),
    ("object", "HEAD", "getaccesscontrol"): _on_path(paths.get_access_control, "re"),
    ("object", "PATCH", "setaccesscontrol"): _on_path(paths.set_access_control, "op"),
    ("object", "DELETE", ""): _on_path(paths.delete, "d"),
}


@endpoint(hosts("dfs"), ANY, "{path...}")
def lake_service(call: Call, path: str) -> Response:
    return serve(call, _OPERATIONS, _aim, ("resource", "action", "comp"))


def _aim(call: Call) -> Target:
    """Signatures and roles know this host as the blob service."""
    target = target_of(call)
    refuse_options(call, _NOT_MODELLED, "a Data Lake request")
    name = "/".join(filter(None, target.name.split("/")))
    check_name_length(call, name)
    is_root = not name and "action" in call.request.query
    return replace(target, service="blob", name=paths.ROOT if is_root else name)
