"""Refuses a command that needs a sovereign cloud, or a host that the user has not allowed."""

import re
from collections.abc import Iterable, Mapping, Sequence

from azure_harness.errors import BadInput
from azure_harness.terraform.arguments import Call
from azure_harness.terraform.configuration import Configuration
from azure_harness.terraform.configuration.evaluation import computed_sources
from azure_harness.terraform.configuration.hosts import AllowedHosts, can_be_allowed, module_host
from fake_azure import Exchange
from fake_azure.embedding import is_sovereign

_SOVEREIGN_NAME = re.compile(r"usgov|china|german|^dod$", re.IGNORECASE)
_VARIABLES = ("ARM_ENVIRONMENT", "ARM_METADATA_HOSTNAME", "ARM_METADATA_HOST")
_NOT_PROXIED = ("localhost", "127.0.0.1")


def require_public_cloud(configuration: Configuration, env: Mapping[str, str]) -> None:
    settings = {**configuration.cloud_settings, **{name: env.get(name, "") for name in _VARIABLES}}
    for setting, value in settings.items():
        if is_sovereign(value) or ("." not in value and _SOVEREIGN_NAME.search(value)):
            raise _sovereign(f'{setting} is "{value}", which selects')


def refuse_sovereign_requests(exchanges: Iterable[Exchange]) -> None:
    """Finds what no file shows, such as an `environment` that comes from a variable."""
    for exchange in exchanges:
        if is_sovereign(exchange.host):
            raise _sovereign(f"A request was made for {exchange.host}, which belongs to")


def require_module_hosts(configuration: Configuration, allowed: AllowedHosts, call: Call) -> None:
    """A source's own text is never shown, since it may hold a token."""
    sources = list(configuration.uninstalled_modules)
    if configuration.has_computed_sources:
        computed = computed_sources(
            configuration.root, configuration.data_dir, call.arguments.options, call.env
        )
        sources += [source for _, source in computed if not source.startswith(("./", "../", "/"))]
    hosts = {module_host(source, configuration.engine) for source in sources}
    # A module on one of Azure's hosts is looked for in the fake.
    outside = [host for host in hosts if host and host not in _NOT_PROXIED and can_be_allowed(host)]
    if closed := sorted(host for host in outside if host not in allowed):
        raise BadInput(f"A remote module comes from {' and '.join(closed)}. {_how_to_allow(closed)}")


def advice_on_closed_hosts(exchanges: Sequence[Exchange]) -> str:
    """Empty unless the fake answered in the place of a host that is not Azure's."""
    unknown = {each.host for each in exchanges if each.not_modelled}
    hosts = sorted(filter(can_be_allowed, unknown - {*_NOT_PROXIED}))
    return f"Terraform asked for {' and '.join(hosts)}. {_how_to_allow(hosts)}" if hosts else ""


def _how_to_allow(hosts: Sequence[str]) -> str:
    flags = " ".join(f"--allow-host {host}" for host in hosts)
    return f"Nothing leaves this machine unless you allow it: add {flags}."


def _sovereign(lead: str) -> BadInput:
    return BadInput(
        f"{lead} a sovereign cloud. fakeazure models only Azure's public cloud, and sent nothing out. "
        'Use "public" for this run, as through a variable or an override file.'
    )
