"""Which hosts may be allowed, and where a module comes from. Nothing here opens a connection."""

import pytest

from azure_harness.errors import BadInput
from azure_harness.terraform.configuration.hosts import AllowedHosts, module_host


@pytest.mark.parametrize(
    "pattern",
    [
        *(
            "management.azure.com",
            "Management.Azure.COM.",
            "azure.com",
            "*.azure.com",
            "*.com",
            "com",
            "*.net",
        ),
        *("login.microsoftonline.com", "graph.microsoft.com", "*.blob.core.windows.net", "a.vault.azure.net"),
        *("management.usgovcloudapi.net", "login.microsoftonline.us", "management.chinacloudapi.cn", "*.cn"),
        *("*", "*.*", "man*.azure.com", "", "https://example.test", "example.test:443", "a.test,b.test"),
        *("169.254.0.1", "2851995649", "0xa9fe0001", "169.254.1", "*.1"),
    ],
)
def test_what_could_lead_to_azure_or_is_no_host_is_refused(pattern):
    with pytest.raises(BadInput, match="--allow-host"):
        AllowedHosts((pattern,))


def test_a_name_allows_itself_and_a_wildcard_what_is_below_it():
    allowed = AllowedHosts(("Git.Test", "*.example.test", "notazure.com"))
    hosts = ["git.test", "git.test.", "a.b.example.test", "a.git.test", "example.test", "badexample.test"]
    assert [host for host in hosts if host in allowed] == hosts[:3]


@pytest.mark.parametrize(
    ("source", "host"),
    [
        ("Azure/naming/azurerm", "registry.terraform.io"),
        ("Azure/naming/azurerm//modules/a", "registry.terraform.io"),
        ("registry.example.test:8443/team/network/azurerm", "registry.example.test"),
        ("github.com/team/modules//network?ref=v1.0", "github.com"),
        ("git::https://user:token@git.example.test/modules.git//network", "git.example.test"),
        ("git@git.example.test:team/modules.git", "git.example.test"),
        ("git::ssh://git@git.example.test/modules.git", "git.example.test"),
        ("git::file:///srv/modules", None),
        ("modules/network", None),
    ],
)
def test_a_modules_host(source, host):
    assert module_host(source, "terraform") == host
