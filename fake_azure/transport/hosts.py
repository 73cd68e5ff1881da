"""The host names for which the cloud has services."""

import re

from fake_azure.arm import gateway
from fake_azure.core.messages import is_storage_host

_BESIDE_ARM_AND_STORAGE = re.compile(
    r"(login|graph)\.(microsoftonline\.com|microsoft\.com|windows\.net)|.+\.vault\.azure\.net"
    r"|[^.]+\.(azconfig\.io|scm\.azurewebsites\.net)"
)


def is_modelled_host(host: str) -> bool:
    return host == gateway.HOST or is_storage_host(host) or bool(_BESIDE_ARM_AND_STORAGE.fullmatch(host))
