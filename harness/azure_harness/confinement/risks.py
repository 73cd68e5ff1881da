"""Where the kernel cannot confine a module, it runs only if it has no way to act outside the fake."""

from collections.abc import Iterable

from azure_harness.configuration import Configuration
from azure_harness.errors import EnvironmentFault

# These talk to Azure, or to nobody, and write no file.
_HARMLESS_PROVIDERS = {
    *("hashicorp/azurerm", "hashicorp/azuread", "azure/azapi"),
    *("hashicorp/cloudinit", "hashicorp/null", "hashicorp/random", "hashicorp/time", "hashicorp/tls"),
}
_HARMLESS_STATES = {"terraform_remote_state azurerm", "terraform_remote_state local"}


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
    if ways:
        raise EnvironmentFault(
            f"The module could act outside the fake, through {' and '.join(ways)}, and this machine cannot "
            f"confine it: {obstacle}. If you trust it with your files and network, add --unconfined."
        )
