"""An assignment puts a definition into effect at a scope."""

from fake_azure.core.call import Call
from fake_azure.core.errors import ErrorForm
from fake_azure.core.hooks import Phase, Write, on_write
from fake_azure.core.ids import ResourceId
from fake_azure.core.rules import Confidence, Rule

DEFINITION_EXISTS = Rule(
    name="lighthouse.definition-exists",
    says="A registration assignment names a registration definition that exists.",
    error=ErrorForm(
        404, "RegistrationDefinitionNotFound", "The registration definition '{id}' was not found."
    ),
    confidence=Confidence.UNVERIFIED,
    caveat="The code is the one that clients expect from a GET of a missing definition. The status is "
    "unverified, and the message is the fake's own.",
)


@on_write(Phase.VALIDATE, "Microsoft.ManagedServices/registrationAssignments")
def check_definition(call: Call, write: Write) -> None:
    named = write.resource.read("properties.registrationDefinitionId", str) or ""
    definition = ResourceId.parse(named)
    if not (definition and call.store.exists(definition)):
        call.refuse(DEFINITION_EXISTS, id=named)
