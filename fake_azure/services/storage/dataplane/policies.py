"""Stored access policies, which a signature can name in place of its own terms."""

from collections.abc import Mapping

from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.messages import Response
from fake_azure.core.resource import Resource
from fake_azure.core.times import iso_time, parse_iso_time
from fake_azure.services.storage.behaviour import SHARE, TABLE
from fake_azure.services.storage.dataplane import xml
from fake_azure.services.storage.dataplane.errors import XML_IS_VALID
from fake_azure.services.storage.dataplane.xml import element, xml_response

_SHOWN_AT = "properties.signedIdentifiers"
_SHOWN_AS = {"Start": "startTime", "Expiry": "expiryTime", "Permission": "permission"}
Policies = dict[str, dict[str, str]]
"""Stored access policies by id, each with some of `Start`, `Expiry` and `Permission`."""


def policies_of(holder: Resource) -> Policies:
    if not _shows_policies(holder):
        return dict(holder.private.get("policies", {}))
    return {
        documents.read(one, "id", str) or "": {
            term: value
            for term, name in _SHOWN_AS.items()
            if (value := documents.read(one, f"accessPolicy.{name}", str))
        }
        for one in holder.read_list(_SHOWN_AT, dict)
    }


def policies_response(holder: Resource, headers: Mapping[str, str] | None = None) -> Response:
    identifiers = [
        element("SignedIdentifier", {"Id": name, "AccessPolicy": terms or None})
        for name, terms in policies_of(holder).items()
    ]
    return xml_response(element("SignedIdentifiers", identifiers), headers=headers)


def store_sent_policies(call: Call, holder: Resource) -> None:
    policies = _sent_policies(call)
    if _shows_policies(holder):
        shown = [
            {"id": name, "accessPolicy": {_SHOWN_AS[term]: value for term, value in terms.items()}}
            for name, terms in policies.items()
        ]
        holder.put(_SHOWN_AT, shown)
    else:
        holder.private["policies"] = policies
    call.store.put(holder)


def _shows_policies(holder: Resource) -> bool:
    """Whether Resource Manager has them too. They are then kept once, in its form."""
    return holder.id.is_a(SHARE) or holder.id.is_a(TABLE)


def _sent_policies(call: Call) -> Policies:
    policies = {}
    for identifier in xml.parse(call.request.body, "SignedIdentifiers") if call.request.body else ():
        terms = {}
        for name in ("Start", "Expiry"):
            if text := identifier.findtext(f"AccessPolicy/{name}"):
                if (moment := parse_iso_time(text)) is None:
                    raise XML_IS_VALID.refusal()
                terms[name] = iso_time(moment)
        if permission := identifier.findtext("AccessPolicy/Permission"):
            terms["Permission"] = permission
        policies[identifier.findtext("Id", "")] = terms
    if len(policies) > 5 or not all(1 <= len(name) <= 64 for name in policies):
        raise XML_IS_VALID.refusal()
    return policies
