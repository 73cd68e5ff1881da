"""Which hosts are Azure's, which the user has allowed, and which one a module comes from."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import IPv4Address
from urllib.parse import urlsplit

from azure_harness.configuration.addresses import DEFAULT_REGISTRY
from azure_harness.configuration.model import Engine
from azure_harness.errors import BadInput

_SOVEREIGN = (
    *("usgovcloudapi.net", "usgovcloudapp.net", "usgovtrafficmanager.net", "microsoftonline.us", "azure.us"),
    *("microsoft.us", "azurecr.us", "azurewebsites.us", "azure-api.us", "azurefd.us"),
    *("chinacloudapi.cn", "chinacloudapp.cn", "chinacloudsites.cn", "microsoftonline.cn", "azure.cn"),
    *("azurecr.cn", "azure-api.cn", "azure-devices.cn", "azure-devices.us", "loganalytics.us"),
    *("microsoftazure.de", "microsoftonline.de", "cloudapi.de", "microsoft.de"),
    *("eaglex.ic.gov", "microsoft.scloud", "sovcloud-api.fr", "sovcloud-identity.fr"),
)
_PUBLIC = (
    *("azure.com", "azure.net", "windows.net", "windowsazure.com", "microsoft.com", "microsoftonline.com"),
    *("microsoftonline-p.com", "microsoftazuread-sso.com", "msauth.net", "msftauth.net", "b2clogin.com"),
    *("azurecr.io", "azmk8s.io", "azconfig.io", "azurewebsites.net", "azurestaticapps.net", "azure-api.net"),
    *("azurecontainer.io", "azurecontainerapps.io", "azuredatabricks.net", "azuresynapse.net", "azureml.ms"),
    *("azuredatalakestore.net", "azuredatalakeanalytics.net", "azurehdinsight.net", "azure-devices.net"),
    *("azure-devices-provisioning.net", "azureiotcentral.com", "azure-automation.net", "azureedge.net"),
    *("azurefd.net", "cloudapp.net", "trafficmanager.net", "loganalytics.io", "applicationinsights.io"),
    *("signalr.net", "ciamlogin.com"),
)
_PLATFORM_ADDRESS = IPv4Address("168.63.129.16")  # Azure's host agent, as seen from a virtual machine
_PATTERN = re.compile(r"(\*\.)?((?:[a-z0-9_-]+\.)*[a-z0-9_-]+)")
_ENDS_IN_A_NUMBER = re.compile(r"(?:.*\.)?(?:\d+|0x[0-9a-f]*)")
_SCP_STYLE = re.compile(r"[\w.-]+@([\w.-]+):")


@dataclass(frozen=True)
class AllowedHosts:
    """Each pattern is a host, or `*.domain` for every host below it. Raises BadInput if one is Azure's."""

    patterns: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        for pattern in self.patterns:
            _require_allowable(pattern)

    def __contains__(self, host: str) -> bool:
        name = _plain(host)
        patterns = map(_plain, self.patterns)
        return any(name.endswith(each[1:]) if each[0] == "*" else name == each for each in patterns)


def is_sovereign(host: str) -> bool:
    return _is_within(host, _SOVEREIGN)


def _is_azure(host: str) -> bool:
    return _is_within(host, (*_PUBLIC, *_SOVEREIGN))


def can_be_allowed(host: str) -> bool:
    try:
        _require_allowable(host)
    except BadInput:
        return False
    return True


def module_host(source: str, engine: Engine) -> str | None:
    """The first host that Terraform asks for a remote module. None if the source names none."""
    address = re.sub(r"^\w+::", "", source)
    if "://" in address:
        with suppress(ValueError):
            return urlsplit(address).hostname
        return None
    if scp_style := _SCP_STYLE.match(address):
        return scp_style[1].lower()
    first, *rest = address.partition("//")[0].split("/")
    if "." in first.strip("."):
        return first.partition(":")[0].lower()
    return DEFAULT_REGISTRY[engine] if address == source and len(rest) == 2 else None


def _require_allowable(pattern: str) -> None:
    match = _PATTERN.fullmatch(_plain(pattern))
    if not match:
        raise BadInput(f'--allow-host takes a name such as github.com or *.example.com, not "{pattern}".')
    name = match[2]
    if _is_azure(name) or any(domain.endswith(f".{name}") for domain in (*_PUBLIC, *_SOVEREIGN)):
        raise BadInput(f"--allow-host {pattern} would lead to real Azure, whose hosts can never be allowed.")
    if _ENDS_IN_A_NUMBER.fullmatch(name) and (match[1] or not _is_ordinary_address(name)):
        raise BadInput(f"--allow-host {pattern}: this address could lead to a machine's real Azure identity.")


def _is_ordinary_address(text: str) -> bool:
    """Only the usual spelling counts, since the resolver reads a metadata address in many others."""
    try:
        address = IPv4Address(text)
    except ValueError:
        return False
    return not address.is_link_local and address != _PLATFORM_ADDRESS


def _is_within(host: str, domains: Iterable[str]) -> bool:
    return any(f".{_plain(host)}".endswith(f".{domain}") for domain in domains)


def _plain(host: str) -> str:
    return host.lower().removesuffix(".")
