"""The rules that say from which addresses an app may be reached."""

from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.documents import Document
from fake_azure.core.evidence import azurerm_issue
from fake_azure.core.rules import Confidence, Rule
from fake_azure.services.members import choice
from fake_azure.services.web.errors import WebError

RESTRICTION_LISTS = ("ipSecurityRestrictions", "scmIpSecurityRestrictions")

RESTRICTION_IS_CIDR = Rule(
    name="web.restriction-is-cidr",
    says="An access restriction gives its addresses in CIDR notation, so a single one ends in /32.",
    error=WebError(
        400, "BadRequest", "IpSecurityRestriction.IpAddress is invalid. It must be in CIDR format.", ""
    ),
    evidence=(azurerm_issue(3963),),
    confidence=Confidence.REPORTED,
    caveat="Reported in 2019. The status and the codes are unverified. Only a missing prefix is refused.",
)


def check_restrictions(call: Call, configuration: Document) -> None:
    for name in RESTRICTION_LISTS:
        for rule in documents.read_list(configuration, name, dict):
            is_tag = choice(rule, "tag") == "servicetag"
            ranges = (documents.read(rule, "ipAddress", str) or "").split(",")
            is_bare = any(one and "/" not in one for one in ranges)
            if is_bare and not is_tag and not documents.find(rule, "subnetMask"):
                call.refuse(RESTRICTION_IS_CIDR)
