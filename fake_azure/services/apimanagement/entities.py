"""Where a service's entities depart from the generic life cycle."""

from fake_azure.arm.reading import require
from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.documents import Document
from fake_azure.core.hooks import Phase, Write, action, on_read, on_write
from fake_azure.core.messages import Response
from fake_azure.core.resource import Resource
from fake_azure.services.apimanagement.common import SERVICE
from fake_azure.services.certificate_facts import facts_of


@on_read(f"{SERVICE}/namedValues", f"{SERVICE}/workspaces/namedValues")
def hide_secret_value(call: Call, named_value: Resource, document: Document) -> None:
    if documents.find(document, "properties.secret"):
        documents.pop(document, "properties.value")


@action(f"{SERVICE}/gateways", "HEAD", "apis/{name}")
def check_gateway_api(call: Call, gateway: Resource, name: str) -> Response:
    """Every other link between two entities answers 204."""
    require(call, gateway.id.child("apis", name))
    return Response(200)


@on_write(Phase.DERIVE, f"{SERVICE}/certificates", f"{SERVICE}/workspaces/certificates")
def describe_certificate(call: Call, write: Write) -> None:
    facts = facts_of(call, write.resource, "properties.data", write.resource.name)
    write.resource.put("properties.thumbprint", facts.thumbprint)
    write.resource.put("properties.subject", facts.subject)
    write.resource.put("properties.expirationDate", facts.expires)
