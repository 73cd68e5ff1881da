"""What a role assignment must satisfy."""

from fake_azure.core.call import Call
from fake_azure.core.documents import Malformed
from fake_azure.core.errors import ErrorForm
from fake_azure.core.evidence import azurerm_issue, issue, java_recording
from fake_azure.core.hooks import Phase, Write, on_write
from fake_azure.core.ids import GUID
from fake_azure.core.resource import Resource
from fake_azure.core.rules import Confidence, Rule
from fake_azure.services.authorization.definitions import NAME, NO_SUCH_ROLE, assignable_scopes
from fake_azure.services.authorization.roles import (
    ASSIGNMENT,
    find_role,
    may_be_built_in,
    role_id_at,
    role_of,
)
from fake_azure.services.authorization.scopes import scopes_over
from fake_azure.services.signin.directory import SERVICE_PRINCIPAL, find_principal

_PRINCIPAL = "properties.principalId"
_PRINCIPAL_TYPE = "properties.principalType"
_ROLE = "properties.roleDefinitionId"

NAME_IS_GUID = Rule(
    name="authorization.assignment-name-is-guid",
    says="A role assignment's name is a GUID.",
    error=ErrorForm(
        400,
        "InvalidRoleAssignmentId",
        "The role assignment ID '{name}' is not valid. The role assignment ID must be a GUID.",
    ),
    confidence=Confidence.UNVERIFIED,
)
PRINCIPAL_IS_GUID = Rule(
    name="authorization.principal-is-guid",
    says="A principal is named by its object id, which is a GUID.",
    error=ErrorForm(
        400, "InvalidPrincipalId", "The Principal ID '{principal}' is not valid. Principal ID must be a GUID."
    ),
    confidence=Confidence.UNVERIFIED,
)
PRINCIPAL_EXISTS = Rule(
    name="authorization.principal-exists",
    says="A role is assigned to a principal in the directory, unless the request gives its principalType.",
    error=ErrorForm(
        400,
        "PrincipalNotFound",
        "Principal {principal} does not exist in the directory {tenant}. Check that you have the correct "
        "principal ID. If you are creating this principal and then immediately assigning a role, this error "
        "might be related to a replication delay. In this case, set the role assignment principalType "
        "property to a value, such as ServicePrincipal, User, or Group.  See "
        "https://aka.ms/docs-principaltype",
    ),
    evidence=(
        java_recording("azure-mgmt-appservice", "canCRUDWebAppWithUserAssignedMsi"),
        issue("Azure/avdaccelerator", 76),
    ),
    confidence=Confidence.RECORDED,
    caveat="It is unverified that principalType skips the check for an id that never existed.",
)
PRINCIPAL_TYPE_MATCHES = Rule(
    name="authorization.principal-type-matches",
    says="An assignment's principalType is the type that the principal has in the directory.",
    error=ErrorForm(
        400,
        "UnmatchedPrincipalType",
        "The PrincipalId '{principal}' has type '{actual}' , which is different from specified "
        "PrinciaplType '{given}'.",
    ),
    evidence=(issue("Azure/azure-dev", 3581),),
    confidence=Confidence.REPORTED,
    caveat="The status and the punctuation are unverified. The misspelling is Azure's.",
)
ROLE_EXISTS = Rule(
    name="authorization.assigned-role-exists",
    says="An assignment names a role that exists.",
    error=ErrorForm(400, "RoleDefinitionDoesNotExist", NO_SUCH_ROLE),
    confidence=Confidence.UNVERIFIED,
    caveat="A GUID that was never a custom role's may be that of a newer built-in role, and gets 501.",
)
ROLE_ASSIGNABLE = Rule(
    name="authorization.role-assignable-at-scope",
    says="A custom role is assigned only at or below one of its assignable scopes.",
    error=ErrorForm(
        400,
        "RoleAssignmentScopeNotAssignableToRoleDefinition",
        "The role {role} is not available for assignment at the requested scope.",
    ),
    confidence=Confidence.REPORTED,
    caveat="Quoted in public files for which no link was kept. The status and the code are unverified.",
)
ROLE_ID_REWRITTEN = Rule(
    name="authorization.role-id-under-subscription",
    says="An assignment shows its role's id under its own subscription, however the request wrote it.",
    evidence=(azurerm_issue(19847), azurerm_issue(8558), azurerm_issue(4258)),
    confidence=Confidence.REPORTED,
)
UNIQUE = Rule(
    name="authorization.assignment-unique",
    says="A principal is assigned a role at a scope only once, under whatever name.",
    error=ErrorForm(
        409,
        "RoleAssignmentExists",
        "The role assignment already exists. The ID of the existing role assignment is {existing}.",
    ),
    evidence=(azurerm_issue(28557), issue("ansible-collections/azure", 1137)),
    confidence=Confidence.REPORTED,
    caveat="The second sentence is newer, and quoted in public files for which no link was kept.",
)
FIXED = Rule(
    name="authorization.assignment-fixed",
    says="An assignment's name stands for one principal, role and scope, which cannot be changed.",
    error=ErrorForm(
        400,
        "RoleAssignmentUpdateNotPermitted",
        "Tenant ID, application ID, principal ID, and scope are not allowed to be updated.",
    ),
    evidence=(issue("Azure/Enterprise-Scale", 1747),),
    confidence=Confidence.REPORTED,
    caveat="It is unverified that the role is fixed too, and that names are shared across a subscription.",
)
CONDITION_VERSION = Rule(
    name="authorization.condition-version",
    says="A condition's version is 2.0, which is also the default.",
    error=ErrorForm(
        400,
        "InvalidCreateOrUpdateRoleAssignmentRequest",
        "The specified role assignment ConditionVersion '{version}' is not supported.",
    ),
    confidence=Confidence.UNVERIFIED,
    caveat="Conditions are stored, and are neither parsed nor evaluated. Version 1.0 passes too.",
)


@on_write(Phase.VALIDATE, ASSIGNMENT)
def check_assignment(call: Call, write: Write) -> None:
    assignment = write.resource
    if not GUID.fullmatch(assignment.name):
        call.refuse(NAME_IS_GUID, name=assignment.name)
    assignment.put(_PRINCIPAL, (assignment.read(_PRINCIPAL, str) or "").lower())
    _check_role(call, assignment)
    for namesake in call.store.named(ASSIGNMENT, assignment.name):
        if namesake.id.subscription == assignment.id.subscription and _grant(namesake) != _grant(assignment):
            call.refuse(FIXED)
    _check_principal(call, assignment)
    for other in call.store.children(assignment.id.parent, ASSIGNMENT):
        if other.id != assignment.id and _grant(other) == _grant(assignment):
            call.refuse(UNIQUE, existing=other.name.replace("-", ""))
    if assignment.read("properties.condition", str):
        version = assignment.read("properties.conditionVersion", str) or "2.0"
        if version not in ("1.0", "2.0"):
            call.refuse(CONDITION_VERSION, version=version)
        assignment.put("properties.conditionVersion", version)


def _grant(assignment: Resource) -> tuple[object, ...]:
    return assignment.id.parent, assignment.read(_PRINCIPAL, str), role_of(assignment)


def _check_role(call: Call, assignment: Resource) -> None:
    guid, scope = role_of(assignment), assignment.id.parent
    if not guid:
        raise Malformed(f"Expected the id of a role. Path '{_ROLE}'.")
    role = find_role(call, guid)
    if role is None:
        if call.enforces(ROLE_EXISTS) and may_be_built_in(call, guid):
            raise call.not_modelled(f"the role {guid}, which is none of the built-in roles that it lists")
        call.refuse(ROLE_EXISTS, guid=guid.replace("-", ""))
    elif set(assignable_scopes(role)).isdisjoint(scopes_over(call, scope)):
        call.refuse(ROLE_ASSIGNABLE, role=role.read(NAME, str))
    shown = role_id_at(scope, guid)
    if call.enforces(ROLE_ID_REWRITTEN) and shown != assignment.read(_ROLE, str):
        assignment.put(_ROLE, shown)
        call.note(ROLE_ID_REWRITTEN, assignment.id, f"rewrote the role's id as {shown}")


def _check_principal(call: Call, assignment: Resource) -> None:
    object_id, given = assignment.read(_PRINCIPAL, str) or "", assignment.read(_PRINCIPAL_TYPE, str)
    if not GUID.fullmatch(object_id):
        call.refuse(PRINCIPAL_IS_GUID, principal=object_id)
    principal, digits = find_principal(call, object_id), object_id.replace("-", "")
    if principal is None and not given:
        tenant = call.caller.tenant_id if call.caller else call.settings.identity.tenant_id
        call.refuse(PRINCIPAL_EXISTS, principal=digits, tenant=tenant)
    if principal and given and given.lower() != principal.type.lower():
        call.refuse(PRINCIPAL_TYPE_MATCHES, principal=digits, actual=principal.type, given=given)
    assignment.put(_PRINCIPAL_TYPE, given or (principal.type if principal else SERVICE_PRINCIPAL))
