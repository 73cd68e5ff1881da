import pytest


@pytest.mark.parametrize("kind", ["Assignment", "Eligibility"])
def test_a_request_makes_a_schedule_and_another_ends_it(azure, kind):
    base = f"{azure.subscription}/providers/Microsoft.Authorization/role{kind}Schedule"

    def ask(request_type):
        properties = {"principalId": "someone", "roleDefinitionId": "reader", "requestType": request_type}
        return azure.cloud.arm("PUT", f"{base}Requests/{request_type}", {"properties": properties})

    request = ask("AdminAssign").json()
    [schedule] = azure.get(f"{base}s")["value"]
    assert schedule["properties"][f"role{kind}ScheduleRequestId"] == request["id"]
    assert ask("SelfActivate").status == 501
    assert ask("AdminRemove").json()["properties"]["status"] == "Revoked"
    assert azure.names(f"{base}s") == []
