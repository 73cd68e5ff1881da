"""Sets this process's variables so that azure-identity finds the fake's credentials, and no others."""

import os
import re
from collections.abc import Mapping

from fake_azure.core.identity import Identity

# Not all of AZURE_*, since applications keep their own settings there.
_REAL = re.compile(
    r"AZURE_(CLIENT_.*|TENANT_ID|SUBSCRIPTION_ID|USERNAME|PASSWORD|FEDERATED_TOKEN_FILE|TOKEN_CREDENTIALS"
    r"|AUTHORITY_HOST|REGIONAL_AUTHORITY_NAME|ADDITIONALLY_ALLOWED_TENANTS|CLOUD|CONFIG_DIR|POD_IDENTITY_.*"
    r"|KUBERNETES_.*|STORAGE_(KEY|SAS_TOKEN|CONNECTION_STRING))"
    r"|(MSI|IMDS)_(ENDPOINT|SECRET)|IDENTITY_(ENDPOINT|HEADER|SERVER_THUMBPRINT)"
    r"|AZD_CONFIG_DIR|MSAL_FORCE_REGION|SYSTEM_OIDCREQUESTURI"
)


def of(identity: Identity, managed_identity_url: str, no_login: str) -> dict[str, str]:
    """`no_login` is an empty folder."""
    return {
        "AZURE_TENANT_ID": identity.tenant_id,
        "AZURE_SUBSCRIPTION_ID": identity.subscription_id,
        "AZURE_CLIENT_ID": identity.client_id,
        "AZURE_CLIENT_SECRET": identity.client_secret,
        "IDENTITY_ENDPOINT": managed_identity_url,
        "IDENTITY_HEADER": "fakeazure",
        # The credentials that ask az or azd start a process, which no mock reaches.
        "AZURE_CONFIG_DIR": no_login,
        "AZD_CONFIG_DIR": no_login,
    }


def current() -> dict[str, str]:
    return {name: value for name, value in os.environ.items() if _REAL.fullmatch(name)}


def replace(wanted: Mapping[str, str]) -> None:
    for name in current().keys() - wanted.keys():  # Another thread may be reading the rest.
        del os.environ[name]
    os.environ.update(wanted)
