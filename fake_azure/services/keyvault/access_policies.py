"""A vault's one list of access policies, which is written whole with the vault or an entry at a time."""

from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.documents import Document
from fake_azure.core.evidence import azurerm_issue
from fake_azure.core.hooks import action
from fake_azure.core.identity import Caller
from fake_azure.core.ids import GUID
from fake_azure.core.messages import Response, json_response
from fake_azure.core.resource import Resource
from fake_azure.core.rules import Confidence, Rule
from fake_azure.services.keyvault.common import KINDS, VAULT, bad_request, uses_roles

_POLICIES = "properties.accessPolicies"
_GROUPS = (*KINDS, "storage")

WRITE_REPLACES_POLICIES = Rule(
    name="keyvault.write-replaces-access-policies",
    says="A write of a vault that lists access policies removes every policy that it does not list.",
    evidence=(azurerm_issue(13977), azurerm_issue(8873), azurerm_issue(6121)),
    confidence=Confidence.REPORTED,
)
POLICIES_LISTED = Rule(
    name="keyvault.access-policies-listed",
    says="A PUT of a vault that does not use roles lists its access policies, even if there are none.",
    error=bad_request("The parameter accessPolicies is not specified."),
    confidence=Confidence.UNVERIFIED,
)
POLICY_IDS = Rule(
    name="keyvault.access-policy-ids",
    says="An access policy names its tenant and its principal by GUID.",
    error=bad_request("An invalid value was provided for 'accessPolicies[{index}].{member}': {value}."),
    confidence=Confidence.UNVERIFIED,
)


def settle_policies(call: Call, vault: Resource, previous: Resource | None) -> None:
    if not uses_roles(vault) and vault.read(_POLICIES, list) is None:
        call.refuse(POLICIES_LISTED)
    policies = _read_policies(call, vault.body)
    listed = set(map(_holder, policies))
    for earlier in previous.read_list(_POLICIES, dict) if previous else ():
        if _holder(earlier) in listed:
            continue
        if call.enforces(WRITE_REPLACES_POLICIES):
            text = f"removed the access policy of {earlier['objectId']}, which the write left out"
            call.note(WRITE_REPLACES_POLICIES, vault.id, text)
        else:
            policies.append(earlier)
    vault.put(_POLICIES, policies)


def granted(vault: Resource, caller: Caller, kind: str) -> set[str] | None:
    """The caller's permissions on one kind of item, in lower case. None if no policy names the caller."""
    holders = [(caller.object_id, ""), (caller.object_id, caller.client_id.lower())]
    own = [policy for policy in vault.read_list(_POLICIES, dict) if _holder(policy) in holders]
    return {name.lower() for policy in own for name in policy["permissions"].get(kind, ())} if own else None


@action(VAULT, "PUT", "accessPolicies/{operation}")
def update_policies(call: Call, vault: Resource, operation: str) -> Response:
    change = {"add": _add, "replace": _replace, "remove": _remove}.get(operation.lower())
    if change is None:
        raise call.not_modelled()
    policies = vault.read_list(_POLICIES, dict)
    for sent in _read_policies(call, call.body):
        existing = next((policy for policy in policies if _holder(policy) == _holder(sent)), None)
        if existing is None:
            policies += [] if change is _remove else [sent]
            continue
        existing["permissions"] = change(existing["permissions"], sent["permissions"])
        if change is _remove and not any(existing["permissions"].values()):
            policies.remove(existing)
    vault.put(_POLICIES, policies)
    call.store.put(vault)
    envelope = {"id": f"{vault.id}/accessPolicies/", "type": f"{VAULT}/accessPolicies"}
    return json_response({**envelope, "properties": {"accessPolicies": policies}})


def _add(held: Document, sent: Document) -> Document:
    new = _remove(sent, held)
    return {group: held.get(group, []) + new.get(group, []) for group in held | sent}


def _replace(held: Document, sent: Document) -> Document:
    return sent


def _remove(held: Document, sent: Document) -> Document:
    return {
        group: [name for name in names if name.lower() not in map(str.lower, sent.get(group, ()))]
        for group, names in held.items()
    }


def _holder(policy: Document) -> tuple[str, str]:
    return policy["objectId"].lower(), policy.get("applicationId", "").lower()


def _read_policies(call: Call, body: Document) -> list[Document]:
    listed = documents.read_list(body, _POLICIES, dict)
    return [_read_policy(call, sent, index) for index, sent in enumerate(listed)]


def _read_policy(call: Call, sent: Document, index: int) -> Document:
    policy: Document = {name: documents.read(sent, name, str) or "" for name in ("tenantId", "objectId")}
    for member, value in policy.items():
        if not GUID.fullmatch(value):
            call.refuse(POLICY_IDS, index=index, member=member, value=value)
    if application := documents.read(sent, "applicationId", str):
        policy["applicationId"] = application
    policy["permissions"] = {
        group: documents.read_list(sent, f"permissions.{group}", str)
        for group in _GROUPS
        if documents.find(sent, f"permissions.{group}") is not None
    }
    return policy
