"""This machine's platform, in conda's words and in Terraform's."""

import platform
from dataclasses import dataclass

from azure_harness.errors import EnvironmentFault


@dataclass(frozen=True)
class Platform:
    conda: str
    terraform: str


_PLATFORMS = {
    ("Linux", "x86_64"): Platform("linux-64", "linux_amd64"),
    ("Linux", "aarch64"): Platform("linux-aarch64", "linux_arm64"),
}


def this_platform() -> Platform:
    system, machine = platform.system(), platform.machine()
    if (system, machine) not in _PLATFORMS:
        # Elsewhere Go ignores SSL_CERT_FILE, so the provider would not trust the fake's certificates.
        raise EnvironmentFault(
            f"Terraform needs Linux (x86-64 or arm64) to trust the fake, and this is {system} {machine}. "
            "The container is the way in: add --docker to any command."
        )
    return _PLATFORMS[system, machine]
