"""How Azure words a denial."""

from dataclasses import dataclass

from fake_azure.core import documents
from fake_azure.core.documents import Document
from fake_azure.core.resource import Resource
from fake_azure.services.authorization.policy import parameters
from fake_azure.services.authorization.policy.definitions import REFERENCE_ID
from fake_azure.services.authorization.policy.fields import member
from fake_azure.services.authorization.policy.in_force import Policy


@dataclass(frozen=True)
class Violation:
    policy: Policy
    trace: list[Document]


def denial(violations: list[Violation]) -> Document:
    """The values for the error of `rules.DENIES`."""
    policies = [violation.policy for violation in violations]
    identifiers = [
        {part: {"name": _title(one), "id": one.id.text} for part, one in _parts(policy).items()}
        for policy in policies
    ]
    return {
        "target": policies[0].context.subject.id.name,
        "identifiers": documents.dump(identifiers),
        "reasons": "','".join(filter(None, map(_reason, policies))),
        "additionalInfo": [{"type": "PolicyViolation", "info": _info(one)} for one in violations],
    }


def _parts(policy: Policy) -> dict[str, Resource]:
    parts = {"policyAssignment": policy.assignment, "policyDefinition": policy.definition}
    return parts | ({"policySetDefinition": policy.initiative} if policy.initiative else {})


def _title(resource: Resource) -> str:
    return resource.read("properties.displayName", str) or resource.name


def _reason(policy: Policy) -> str | None:
    messages = {
        (member(one, REFERENCE_ID) or "").lower(): documents.read(one, "message", str)
        for one in policy.assignment.read_list("properties.nonComplianceMessages", dict)
    }
    return messages.get(policy.reference_id.lower()) or messages.get("")


def _info(violation: Violation) -> Document:
    policy, reason = violation.policy, _reason(violation.policy)
    details = {"evaluatedExpressions": violation.trace, **({"reason": reason} if reason else {})}
    info: Document = {"evaluationDetails": details}
    for part, one in _parts(policy).items():
        info |= {f"{part}Id": one.id.text, f"{part}Name": one.name, f"{part}DisplayName": _title(one)}
    if policy.initiative:
        info[REFERENCE_ID] = policy.reference_id
    return info | {
        "policyDefinitionEffect": policy.effect,
        "policyAssignmentScope": policy.assignment.id.parent.text,
        "policyAssignmentParameters": parameters.given(policy.assignment.body["properties"]),
    }
