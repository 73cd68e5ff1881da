"""The static website, which serves the `$web` container to anybody."""

from fake_azure.core.call import Call
from fake_azure.core.hooks import endpoint
from fake_azure.core.messages import Response
from fake_azure.services.storage.behaviour import service_of
from fake_azure.services.storage.dataplane.access import check_connection, check_firewall
from fake_azure.services.storage.dataplane.blob.containers import container_id
from fake_azure.services.storage.dataplane.blob.records import Blobs
from fake_azure.services.storage.dataplane.blob.service import WEBSITE_CONTAINER
from fake_azure.services.storage.dataplane.service_properties import is_enabled, section
from fake_azure.services.storage.dataplane.targets import hosts, target_of


@endpoint(hosts(r"z\d+\.web"), "GET HEAD", "{path...}")
def website(call: Call, path: str) -> Response:
    target, call.carries_secrets = target_of(call), True
    check_connection(call, target)
    check_firewall(call, target.account)
    settings = section(service_of(call, target.account, "blob"), "StaticWebsite")
    if not is_enabled(settings):
        return _not_found(
            call, "WebsiteDisabled", "The account being accessed does not have web content enabled."
        )
    blobs = Blobs(call, container_id(call, target.account, WEBSITE_CONTAINER))
    candidates = (
        (200, path[1:]),
        (200, f"{path}/{settings.findtext('IndexDocument', '')}".lstrip("/")),
        (200, settings.findtext("DefaultIndexDocumentPath", "")),
        (404, settings.findtext("ErrorDocument404Path", "").lstrip("/")),
    )
    for status, name in candidates:
        if blob := blobs.get(name):
            headers = blob.content_headers | blob.version.headers
            return _answer(call, status, headers, blobs.read(blob, 0, blob.size))
    return _not_found(call, "WebContentNotFound", "The requested content does not exist.")


def _not_found(call: Call, code: str, message: str) -> Response:
    page = f"<!DOCTYPE html><html><head><title>{code}</title></head><body><h1>{message}</h1></body></html>"
    return _answer(call, 404, {"Content-Type": "text/html", "x-ms-error-code": code}, page.encode())


def _answer(call: Call, status: int, headers: dict[str, str], body: bytes) -> Response:
    is_head = call.request.method == "HEAD"
    return Response(status, {**headers, "Content-Length": str(len(body))}, b"" if is_head else body)
