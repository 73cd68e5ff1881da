"""What a service shows of a certificate that it was given."""

from dataclasses import dataclass
from datetime import timedelta
from hashlib import sha1

from fake_azure.core.call import Call
from fake_azure.core.documents import Malformed
from fake_azure.core.resource import Resource
from fake_azure.services.keyvault.dataplane import x509

_FORMAT = "%Y-%m-%dT%H:%M:%SZ"


@dataclass(frozen=True)
class Facts:
    thumbprint: str
    subject: str
    issued: str
    expires: str


def facts_of(call: Call, holder: Resource, file_path: str, subject: str) -> Facts:
    """Read from the PFX file in the body. A certificate that Azure would fetch or issue is made up."""
    file = holder.read(file_path, str)
    if not file:
        thumbprint = call.seeds.hex(40, holder.id, "thumbprint").upper()
        end = call.now + timedelta(days=180)
        return Facts(thumbprint, f"CN={subject}", call.now.strftime(_FORMAT), end.strftime(_FORMAT))
    unpacked = x509.unpack(file, holder.read("properties.password", str))
    if unpacked is None:
        raise Malformed(f"Expected a PFX file that the password opens. Path '{file_path}'.")
    credential, certificate = unpacked[0], unpacked[0].certificate
    return Facts(
        sha1(credential.der, usedforsecurity=False).hexdigest().upper(),
        x509.describe(certificate)["subject"],
        certificate.not_valid_before_utc.strftime(_FORMAT),
        certificate.not_valid_after_utc.strftime(_FORMAT),
    )
