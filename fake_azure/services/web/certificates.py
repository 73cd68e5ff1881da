"""Certificates for an app's custom domains: uploaded, taken from a vault, or issued by App Service."""

from fake_azure.core.call import Call
from fake_azure.core.hooks import Phase, Write, on_write
from fake_azure.services.certificate_facts import facts_of


@on_write(Phase.DERIVE, "Microsoft.Web/certificates")
def describe_certificate(call: Call, write: Write) -> None:
    certificate = write.resource
    host = certificate.read("properties.canonicalName", str) or certificate.name
    facts = facts_of(call, certificate, "properties.pfxBlob", host)
    common_name = facts.subject.rpartition("CN=")[2].partition(",")[0]
    certificate.put("properties.thumbprint", facts.thumbprint)
    certificate.put("properties.subjectName", common_name)
    certificate.put("properties.hostNames", [common_name])
    certificate.put("properties.issueDate", facts.issued)
    certificate.put("properties.expirationDate", facts.expires)
