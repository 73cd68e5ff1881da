"""Operations on the blob service itself."""

from datetime import timedelta

from fake_azure.arm.writing import write
from fake_azure.core.call import Call
from fake_azure.core.messages import Response
from fake_azure.core.times import parse_iso_time
from fake_azure.services.storage.behaviour import service_of
from fake_azure.services.storage.dataplane import service_properties, xml
from fake_azure.services.storage.dataplane.blob.containers import container_id
from fake_azure.services.storage.dataplane.errors import CREDENTIALS_HOLD, XML_IS_VALID, because
from fake_azure.services.storage.dataplane.service_properties import is_enabled, section
from fake_azure.services.storage.dataplane.targets import Target
from fake_azure.services.storage.dataplane.xml import element, xml_response
from fake_azure.services.storage.keys import delegation_key

WEBSITE_CONTAINER = "$web"
_LONGEST_DELEGATION = timedelta(days=7)


def set_properties(call: Call, target: Target) -> Response:
    """Turning the static website on creates its container."""
    response = service_properties.set_properties(call, target)
    website = section(service_of(call, target.account, "blob"), "StaticWebsite")
    container = container_id(call, target.account, WEBSITE_CONTAINER)
    if is_enabled(website) and not call.store.exists(container):
        write(call, container, {})
    return response


def get_service_properties(call: Call, target: Target) -> Response:
    is_about_account = call.request.query.get("restype") == "account"
    return (get_account_information if is_about_account else service_properties.get_properties)(call, target)


def get_account_information(call: Call, target: Target) -> Response:
    account = target.account
    headers = {
        "x-ms-sku-name": account.body["sku"]["name"],
        "x-ms-account-kind": account.body["kind"],
        "x-ms-is-hns-enabled": xml.text_of(bool(account.read("properties.isHnsEnabled", bool))),
    }
    return Response(200, headers)


def get_delegation_key(call: Call, target: Target) -> Response:
    call.carries_secrets = True
    if call.caller is None:
        raise CREDENTIALS_HOLD.refusal(details=because("Only authentication scheme Bearer is supported"))
    sent = xml.parse(call.request.body, "KeyInfo")
    start = parse_iso_time(sent.findtext("Start") or call.now.isoformat())
    expiry = parse_iso_time(sent.findtext("Expiry", ""))
    if start is None or expiry is None:
        raise XML_IS_VALID.refusal()
    if not start < expiry <= call.now + _LONGEST_DELEGATION:
        call.refuse("storage.setting-range", details={"XmlNodeName": "Expiry"})
    terms = {
        "SignedOid": call.caller.object_id,
        "SignedTid": call.caller.tenant_id,
        "SignedStart": f"{start:%Y-%m-%dT%H:%M:%SZ}",
        "SignedExpiry": f"{expiry:%Y-%m-%dT%H:%M:%SZ}",
        "SignedService": "b",
        "SignedVersion": call.request.headers.get("x-ms-version", ""),
    }
    key = delegation_key(call, target.account, *terms.values())
    return xml_response(element("UserDelegationKey", {**terms, "Value": key}))
