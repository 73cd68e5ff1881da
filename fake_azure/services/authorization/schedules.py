"""Privileged Identity Management: a request makes or ends a schedule.

A schedule is only a record here. It grants nothing, and does not expire.
"""

from fake_azure.arm import writing
from fake_azure.core.call import Call
from fake_azure.core.hooks import Phase, Write, on_write
from fake_azure.services.signin.directory import find_principal

_REQUESTS = {
    f"microsoft.authorization/role{kind.lower()}schedulerequests": kind
    for kind in ("Assignment", "Eligibility")
}


@on_write(Phase.DERIVE, *_REQUESTS)
def carry_out(call: Call, write: Write) -> None:
    request = write.resource
    kind, scope = _REQUESTS[request.id.type.lower()], request.id.parent
    principal_id = request.read("properties.principalId", str) or ""
    role_id = request.read("properties.roleDefinitionId", str) or ""
    name = call.seeds.guid(scope, kind, principal_id.lower(), role_id.rpartition("/")[2].lower())
    schedule_id = scope.below(f"Microsoft.Authorization/role{kind}Schedules", name)
    request.put("properties.scope", scope.text)
    if principal := find_principal(call, principal_id):
        request.put("properties.principalType", principal.type)
    match request.read("properties.requestType", str):
        case "AdminAssign" | "AdminUpdate":
            request.put("properties.status", "Provisioned")
            request.put(f"properties.targetRole{kind}ScheduleId", name)
            properties = {
                "scope": scope.text,
                "principalId": principal_id,
                "principalType": request.read("properties.principalType", str),
                "roleDefinitionId": role_id,
                "memberType": "Direct",
                "status": "Provisioned",
                "startDateTime": request.read("properties.scheduleInfo.startDateTime", str)
                or call.now.isoformat(),
                f"role{kind}ScheduleRequestId": request.id.text,
            }
            writing.write(call, schedule_id, {"properties": properties})
        case "AdminRemove":
            request.put("properties.status", "Revoked")
            if schedule := call.store.get(schedule_id):
                writing.remove(call, schedule)
        case other:
            raise call.not_modelled(f"a schedule request of type {other}")
