"""Who gets into a vault: the token, then the network, then an access policy or a role."""

from typing import Any

from fake_azure.core.call import Call
from fake_azure.core.errors import ErrorForm
from fake_azure.core.evidence import azurerm_issue, cli_recording, issue
from fake_azure.core.identity import CALLER_ADDRESS, Caller
from fake_azure.core.ids import ResourceId
from fake_azure.core.messages import Response
from fake_azure.core.resource import Resource
from fake_azure.core.rules import Confidence, Rule
from fake_azure.services.authorization.permissions import may
from fake_azure.services.dataplanes import Flaw, admits_caller, check_token, is_closed
from fake_azure.services.keyvault.access_policies import granted
from fake_azure.services.keyvault.behaviour import VAULT, uses_roles
from fake_azure.services.keyvault.dataplane.errors import VaultError, label

_RESOURCE = "https://vault.azure.net"
_APPLICATION = "cfa8b339-82a2-471a-a3c9-0fc0be7a4093"
_WHERE_IS_THE_CALLER = (
    "Quoted in public files for which no link was kept. "
    f"Every caller is at {CALLER_ADDRESS}, outside any virtual network."
)
# An access policy's permission, and the data action of a role that stands for it where the two differ.
_DATA_ACTIONS = {
    ("secrets", "get"): "secrets/getSecret/action",
    ("secrets", "list"): "secrets/readMetadata/action",
    ("secrets", "set"): "secrets/setSecret/action",
    ("keys", "wrapkey"): "keys/wrap/action",
    ("keys", "unwrapkey"): "keys/unwrap/action",
    ("keys", "getrotationpolicy"): "keyrotationpolicies/read",
    ("keys", "setrotationpolicy"): "keyrotationpolicies/write",
    ("certificates", "managecontacts"): "certificatecontacts/write",
    ("certificates", "getissuers"): "certificatecas/read",
    ("certificates", "listissuers"): "certificatecas/read",
    ("certificates", "setissuers"): "certificatecas/write",
    ("certificates", "deleteissuers"): "certificatecas/delete",
}


class Challenge(ErrorForm):
    """Clients send their first request without a token, to learn from this header which one to get."""

    def response(self, values: dict[str, Any]) -> Response:
        response = super().response(values)
        authority = f"https://login.microsoftonline.com/{values['tenant']}"
        response.headers["WWW-Authenticate"] = f'Bearer authorization="{authority}", resource="{_RESOURCE}"'
        return response


TOKEN_REQUIRED = Rule(
    name="keyvault.token-required",
    says="A data request without a token is answered with a challenge that names the vault's tenant.",
    error=Challenge(401, "Unauthorized", "Request is missing a Bearer or PoP token."),
    evidence=(cli_recording("keyvault", "test_keyvault_certificate_import"),),
    confidence=Confidence.RECORDED,
    caveat="Recorded in 2021, when the challenge named login.windows.net.",
    fixed=True,
)
TOKEN_HOLDS = Rule(
    name="keyvault.token-holds",
    says="A bearer token is genuine, unexpired, and was obtained for Key Vault.",
    error=Challenge(401, "Unauthorized", "{reason}"),
    confidence=Confidence.UNVERIFIED,
    caveat="The token's tenant is not compared with the vault's, since configurations bring their own.",
    fixed=True,
)
PUBLIC_ACCESS = Rule(
    name="keyvault.public-access-disabled",
    says="With public network access disabled, a vault's data is reached only through a private endpoint.",
    error=VaultError(
        403,
        "Forbidden",
        "Public network access is disabled and request is not from a trusted service nor via an approved "
        "private link.\r\nCaller: {caller}\r\nVault: {vault}",
        "ForbiddenByConnection",
    ),
    confidence=Confidence.REPORTED,
    caveat=_WHERE_IS_THE_CALLER,
)
FIREWALL = Rule(
    name="keyvault.firewall",
    says="A vault that denies by default serves data only to the addresses and subnets that it lists.",
    error=VaultError(
        403,
        "Forbidden",
        "Client address is not authorized and caller is not a trusted service.\r\nClient address: "
        "{address}\r\nCaller: {caller}\r\nVault: {vault}",
        "ForbiddenByFirewall",
    ),
    confidence=Confidence.REPORTED,
    caveat=_WHERE_IS_THE_CALLER,
)
POLICY_GRANTS = Rule(
    name="keyvault.access-policy-grants",
    says="In a vault with access policies, each data operation needs its own permission.",
    error=VaultError(
        403,
        "Forbidden",
        "The user, group or application '{caller}' does not have {kind} {permission} permission on key vault "
        "'{vault}'. For help resolving this issue, please see "
        "https://go.microsoft.com/fwlink/?linkid=2125287",
        "{inner}",
    ),
    evidence=(issue("turbot/steampipe-plugin-azure", 127), azurerm_issue(10112)),
    confidence=Confidence.REPORTED,
    caveat="Which inner code comes when is unverified. The caller is taken to be in no group.",
)
ROLE_GRANTS = Rule(
    name="keyvault.role-grants",
    says="In a vault that uses roles, each data operation needs a data action, which Owner does not have.",
    error=VaultError(
        403,
        "Forbidden",
        "Caller is not authorized to perform action on resource.\r\nIf role assignments, deny assignments or "
        "role definitions were changed recently, please observe propagation time.\r\nCaller: {caller}\r\n"
        "Action: '{action}'\r\nResource: '{resource}'\r\nAssignment: (not found)\r\nDenyAssignmentId: null"
        "\r\nDecisionReason: 'DeniedWithNoValidRBAC' \r\nVault: {vault}\r\n",
        "ForbiddenByRbac",
    ),
    evidence=(issue("piyushsachdeva/Terraform_AKS", 2),),
    confidence=Confidence.REPORTED,
    caveat="A new assignment holds at once, where Azure may take minutes.",
)


def authenticate(call: Call, vault: Resource) -> Caller:
    tenant = vault.read("properties.tenantId", str)
    scheme, _, token = call.request.headers.get("Authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not token:
        raise TOKEN_REQUIRED.refusal(tenant=tenant)
    flaw, caller = check_token(call, token, _RESOURCE, _APPLICATION), call.caller
    if caller is None:
        reason = "Error validating token: the signature is not valid."
    elif flaw is Flaw.EXPIRED:
        reason = "Error validating token: the token is expired."
    elif flaw is Flaw.WRONG_AUDIENCE:
        reason = f"AKV10022: Invalid audience. Expected {_RESOURCE}, found: {caller.audience}."
    else:
        return caller
    raise TOKEN_HOLDS.refusal(tenant=tenant, reason=reason)


def check_network(call: Call, vault: Resource, caller: Caller) -> None:
    names = {"caller": _describe(caller), "vault": label(vault)}
    if is_closed(vault):
        call.refuse(PUBLIC_ACCESS, **names)
    elif not admits_caller(vault):
        call.refuse(FIREWALL, address=CALLER_ADDRESS, **names)


def authorise(
    call: Call, vault: Resource, caller: Caller, kind: str, permission: str, scope: ResourceId
) -> None:
    names = {"caller": _describe(caller), "vault": label(vault)}
    if uses_roles(vault):
        action = f"{VAULT}/{_data_action(kind, permission)}"
        if not may(call, caller.object_id, action, scope, data=True):
            call.refuse(ROLE_GRANTS, action=action, resource=scope.key, **names)
        return
    held = granted(vault, caller, kind)
    if not held or not (permission in held or ("all" in held and permission != "purge")):
        inner = "AccessDenied" if held is None else "ForbiddenByPolicy"
        call.refuse(POLICY_GRANTS, kind=kind, permission=permission, inner=inner, **names)


def _data_action(kind: str, permission: str) -> str:
    usual = {"get": "read", "list": "read", "delete": "delete"}.get(permission, f"{permission}/action")
    return _DATA_ACTIONS.get((kind, permission), f"{kind}/{usual}")


def _describe(caller: Caller) -> str:
    return f"appid={caller.client_id};oid={caller.object_id};iss=https://sts.windows.net/{caller.tenant_id}/"
