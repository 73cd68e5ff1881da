"""When and by whom a role or an assignment was written."""

from datetime import datetime, timedelta

from fake_azure.core.call import Call
from fake_azure.core.hooks import Phase, Write, on_write
from fake_azure.core.times import iso_time
from fake_azure.services.authorization.roles import ASSIGNMENT, DEFINITION


@on_write(Phase.DERIVE, ASSIGNMENT, DEFINITION)
def stamp(call: Call, write: Write) -> None:
    """After an update, azurerm waits until `updatedOn` has moved past `createdOn`."""
    resource, writer = write.resource, call.caller.object_id if call.caller else None
    if last := write.previous and write.previous.read("properties.updatedOn", str):
        moment = iso_time(datetime.fromisoformat(last) + timedelta(minutes=1))
    else:
        moment = call.seeds.timestamp(resource.id.parent, resource.id.type)
        resource.put("properties.createdOn", moment)
        resource.put("properties.createdBy", writer)
    resource.put("properties.updatedOn", moment)
    resource.put("properties.updatedBy", writer)
