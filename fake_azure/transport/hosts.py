"""Which host names are the public Azure cloud's."""

_DOMAINS = (
    "azure.com",
    "azure.net",
    "azconfig.io",
    "azurecr.io",
    "azuredatabricks.net",
    "azuresynapse.net",
    "azurewebsites.net",
    "graph.microsoft.com",
    "login.microsoft.com",
    "microsoftonline.com",
    "windows.net",
)


def is_azure_host(host: str) -> bool:
    return any(f".{host}".endswith(f".{domain}") for domain in _DOMAINS)
