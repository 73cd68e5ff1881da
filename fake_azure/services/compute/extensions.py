"""A machine's extensions. They are recorded, and never run."""

from fake_azure.core.call import Call
from fake_azure.core.errors import ErrorForm
from fake_azure.core.evidence import azurerm_issue, issue
from fake_azure.core.hooks import Phase, Write, on_delete, on_write
from fake_azure.core.resource import Resource
from fake_azure.core.rules import Confidence, Rule
from fake_azure.services.compute.common import EXTENSION, OS_DISK, Power, not_allowed, power_of

NEEDS_RUNNING_MACHINE = Rule(
    name="compute.extension-needs-running-machine",
    says="An extension is added, changed or removed only while its machine runs.",
    error=not_allowed("Cannot modify extensions in the VM when the VM is not running."),
    evidence=(azurerm_issue(6098), issue("Azure/RDS-Templates", 685)),
    confidence=Confidence.REPORTED,
    caveat="The code is unverified.",
)
ONE_PER_HANDLER = Rule(
    name="compute.one-extension-per-handler",
    says="A machine has at most one extension of each publisher and type.",
    error=ErrorForm(
        400,
        "BadRequest",
        "Multiple VMExtensions per handler not supported for OS type '{system}'. VMExtension '{name}' with "
        "handler '{handler}' already added or specified in input.",
    ),
    evidence=(issue("MicrosoftDocs/azure-docs", 18846), issue("Azure/azure-quickstart-templates", 4493)),
    confidence=Confidence.REPORTED,
)


@on_write(Phase.VALIDATE, EXTENSION)
def check_extension(call: Call, write: Write) -> None:
    extension, handler = write.resource, _handler(write.resource)
    if extension.read("properties.protectedSettings", dict):
        call.carries_secrets = True
    machine = _running_machine(call, extension)
    for other in call.store.children(extension.id.parent, EXTENSION):
        if machine and other.id != extension.id and _handler(other).lower() == handler.lower():
            system = machine.read(f"{OS_DISK}.osType", str)
            call.refuse(ONE_PER_HANDLER, system=system, name=extension.name, handler=handler)


@on_delete(Phase.CROSS_CHECK, EXTENSION)
def check_removal(call: Call, extension: Resource) -> None:
    _running_machine(call, extension)


def _running_machine(call: Call, extension: Resource) -> Resource | None:
    """None if the extension goes because its machine does."""
    machine = call.store.get(extension.id.parent)
    if machine and power_of(machine) is not Power.RUNNING:
        call.refuse(NEEDS_RUNNING_MACHINE)
    return machine


def _handler(extension: Resource) -> str:
    return ".".join(extension.read(f"properties.{member}", str) or "" for member in ("publisher", "type"))
