"""Where the kernel cannot confine a module, it runs only if it has no way to act outside the fake."""

import re
from collections.abc import Iterable, Mapping

from azure_harness.configuration import Configuration
from azure_harness.errors import EnvironmentFault

# These talk to Azure, or to nobody, and write no file.
_HARMLESS_PROVIDERS = {
    *("hashicorp/azurerm", "hashicorp/azuread", "azure/azapi"),
    *("hashicorp/cloudinit", "hashicorp/null", "hashicorp/random", "hashicorp/time", "hashicorp/tls"),
}
_HARMLESS_STATES = {"terraform_remote_state azurerm", "terraform_remote_state local"}

_HARMLESS_ENCRYPTION = {"pbkdf2", "aes_gcm", "unencrypted"}
_ENCRYPTION_BLOCK = re.compile(r'\b(key_provider|method)(?:"\s*:[\s\[]*\{\s*"|\s+"?)(\w+)')


def require_harmless(configuration: Configuration, providers: Iterable[str], obstacle: str) -> None:
    """`providers` are addresses, and include those that only the state still needs."""
    connecting = (
        each
        for each in configuration.data_sources - _HARMLESS_STATES
        if each.startswith(("terraform_remote_state", "tls_certificate"))
    )
    ways = [
        *(f"a {name} provisioner" for name in sorted(configuration.provisioners)),
        *(f"the provider {address}" for address in sorted({*providers} - _HARMLESS_PROVIDERS)),
        *(f"the data source {name.split()[0]}" for name in sorted(connecting)),
    ]
    _refuse(ways, obstacle)


def require_harmless_encryption(configuration: Configuration, env: Mapping[str, str], obstacle: str) -> None:
    """OpenTofu runs a key provider or a method for nearly any command, even `init`."""
    setting = env.get("TF_ENCRYPTION", "")
    blocks = {each[:2] for each in configuration.encryption} | {*_ENCRYPTION_BLOCK.findall(setting)}
    ways = [
        f"the {kind} {block} of its encryption" for block, kind in blocks if kind not in _HARMLESS_ENCRYPTION
    ]
    _refuse(sorted(ways), obstacle)


def _refuse(ways: list[str], obstacle: str) -> None:
    if ways:
        raise EnvironmentFault(
            f"The module could act outside the fake, through {' and '.join(ways)}, and this machine cannot "
            f"confine it: {obstacle}. If you trust it with your files and network, add --unconfined."
        )
