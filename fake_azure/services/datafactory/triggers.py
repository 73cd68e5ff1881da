"""A trigger that has been started."""

from fake_azure.core.call import Call
from fake_azure.core.errors import ErrorForm
from fake_azure.core.evidence import issue
from fake_azure.core.hooks import Phase, Write, on_delete, on_write
from fake_azure.core.resource import Resource
from fake_azure.core.rules import Confidence, Rule

STOPPED_FIRST = Rule(
    name="datafactory.trigger-stopped-first",
    says="A trigger is stopped before it is updated or deleted.",
    error=ErrorForm(
        400,
        "TriggerEnabledCannotUpdate",
        "Cannot update enabled Trigger; the trigger needs to be disabled first. ",
    ),
    evidence=(issue("liprec/vsts-publish-adf", 63), issue("Azure-Player/azure.datafactory.tools", 350)),
    confidence=Confidence.REPORTED,
)

_TRIGGER = "Microsoft.DataFactory/factories/triggers"


@on_write(Phase.VALIDATE, _TRIGGER)
def check_update(call: Call, write: Write) -> None:
    if write.previous and _is_started(write.previous):
        call.refuse(STOPPED_FIRST)


@on_delete(Phase.CROSS_CHECK, _TRIGGER)
def check_deletion(call: Call, trigger: Resource) -> None:
    if _is_started(trigger) and call.store.exists(trigger.id.parent):
        call.refuse(STOPPED_FIRST)


def _is_started(trigger: Resource) -> bool:
    return trigger.read("properties.runtimeState", str) == "Started"
