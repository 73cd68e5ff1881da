"""The environment that children get: everything leads to the fake, and nothing to real Azure."""

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

from azure_harness.runtime.az import QUIET_SETTINGS, install_launcher, log_in
from azure_harness.runtime.sandbox.control import Channel, Message, ask
from azure_harness.text import Notify
from fake_azure import Cloud, Server

HOME_VARIABLE = "FAKEAZURE_HOME"
GUEST_VARIABLE = "FAKEAZURE_GUEST"

_SKIP_POLLING_DELAY = "GO_AZURE_SDK_SKIP_POLLING_DELAY"
_TRUST = (
    "SSL_CERT_FILE",
    "REQUESTS_CA_BUNDLE",
    "CURL_CA_BUNDLE",
    "NODE_EXTRA_CA_CERTS",
    "NIX_SSL_CERT_FILE",
    "HTTPLIB2_CA_CERTS",
    "GIT_SSL_CAINFO",
)
_NETWORK = re.compile(rf"(?i:(https?|all|no|ftp)_proxy)|SSL_CERT_DIR|{'|'.join(_TRUST)}")
_CREDENTIALS = re.compile(
    r"(ARM|AZURE|AZURESUBSCRIPTION|MSI|IMDS|ACTIONS_ID_TOKEN|ENDPOINT_AUTH)_.*"
    r"|IDENTITY_(ENDPOINT|HEADER|SERVER_THUMBPRINT)|SYSTEM_(ACCESSTOKEN|OIDCREQUESTURI)"
    r"|servicePrincipal(Id|Key)|idToken|tenantId",  # as Azure Pipelines hands them to a script
    re.IGNORECASE,
)
_TERRAFORM_SETTINGS = re.compile(r"(TF|TFE|TOFU)_.*|TERRAFORM_CONFIG")
_TERRAFORM_INPUTS = re.compile(r"TF_VAR_.*|TF_LOG(_.*)?")
_REDIRECTS_TERRAFORM = ("TF_PLUGIN_CACHE_DIR", "TF_REATTACH_PROVIDERS", "TERRAFORM_CONFIG")


@dataclass(frozen=True)
class ChildEnvironment:
    """A script may change `settings`, say to try another subscription. Terraform always gets the `wiring`."""

    settings: Mapping[str, str]
    wiring: Mapping[str, str]
    shims: str
    az_folder: str | None = None

    @classmethod
    def pointing_at(
        cls, cloud: Cloud, server: Server, home: Path, shims: Path, *, skip_polling_delay: bool
    ) -> Self:
        """Also writes, under `home`, the files that the variables name."""
        settings = {**_settings(cloud), **({_SKIP_POLLING_DELAY: "true"} if skip_polling_delay else {})}
        return cls(settings, _wiring(cloud, server, home), str(shims))

    @property
    def path(self) -> Sequence[str]:
        """The folders that go ahead of the user's PATH."""
        return [self.shims, *filter(None, [self.az_folder])]

    def following(self, cloud: Cloud) -> Self:
        """A running cloud that is given another seed has other credentials."""
        if self.settings["ARM_CLIENT_ID"] == cloud.identity.client_id:
            return self
        log_in(Path(self.wiring["AZURE_CONFIG_DIR"]), cloud.identity)
        kept = {"ARM_USE_CLI": self.settings["ARM_USE_CLI"]}
        return replace(self, settings={**self.settings, **_settings(cloud), **kept})

    def for_guest(self, guest: str, *, skip_polling_delay: bool) -> Self:
        skipping = {_SKIP_POLLING_DELAY: "true"} if skip_polling_delay else {}
        return replace(self, settings={**self.settings, **skipping, GUEST_VARIABLE: guest})

    def with_az(self, wanted: str | None, notify: Notify) -> Self:
        """Installs az if need be. A provider that is given no secret may then sign in through it."""
        if wanted is None:
            return self
        folder = install_launcher(wanted, Path(self.shims), notify)
        return replace(self, settings={**self.settings, "ARM_USE_CLI": "true"}, az_folder=str(folder))

    def for_child(
        self, inherited: Mapping[str, str], passed: Sequence[str] = (), *, keep_inputs: bool
    ) -> dict[str, str]:
        """`passed` are the names of --pass-env. With `keep_inputs`, TF_VAR_* and TF_LOG* stay too."""
        kept = {
            name: value
            for name, value in inherited.items()
            if not _is_replaced(name)
            or name == "TF_ENCRYPTION"
            or (keep_inputs and _TERRAFORM_INPUTS.fullmatch(name))
        }
        path = [folder for folder in os.get_exec_path(inherited) if folder not in self.path]
        asked_for = {name: inherited[name] for name in passed if name in inherited}
        return {
            **kept,
            **self.settings,
            **asked_for,
            **self.wiring,
            "PATH": os.pathsep.join([*self.path, *path]),
        }

    def for_terraform(self, callers: Mapping[str, str]) -> dict[str, str]:
        """What a script set for itself is kept, but for anything that would lead Terraform past the fake."""
        kept = {
            name: value
            for name, value in callers.items()
            if not is_network_setting(name) and name not in _REDIRECTS_TERRAFORM
        }
        return {**kept, **self.wiring}


def is_network_setting(name: str) -> bool:
    return bool(_NETWORK.fullmatch(name))


def _is_replaced(name: str) -> bool:
    patterns = (_NETWORK, _CREDENTIALS, _TERRAFORM_SETTINGS)
    return name in (GUEST_VARIABLE, _SKIP_POLLING_DELAY) or any(
        pattern.fullmatch(name) for pattern in patterns
    )


def _settings(cloud: Cloud) -> dict[str, str]:
    identity = cloud.identity
    credentials = {
        "CLIENT_ID": identity.client_id,
        "CLIENT_SECRET": identity.client_secret,
        "TENANT_ID": identity.tenant_id,
        "SUBSCRIPTION_ID": identity.subscription_id,
    }
    return {
        **{f"{prefix}_{name}": value for prefix in ("ARM", "AZURE") for name, value in credentials.items()},
        "ARM_USE_CLI": "false",
        **QUIET_SETTINGS,
    }


def _wiring(cloud: Cloud, server: Server, home: Path) -> dict[str, str]:
    certificate, azure_config = home / "trust" / "ca.pem", home / "azure"
    for folder in (certificate.parent, azure_config):
        folder.mkdir(exist_ok=True)
    certificate.write_bytes(server.ca_pem)
    log_in(azure_config, cloud.identity)
    proxies = {
        **dict.fromkeys(("HTTPS_PROXY", "HTTP_PROXY", "ALL_PROXY"), server.url),
        "NO_PROXY": "localhost,127.0.0.1",
    }
    return {
        **proxies,
        **{name.lower(): value for name, value in proxies.items()},
        # With our CA as the only one trusted, a client that ignores the proxy cannot talk to Azure either.
        **dict.fromkeys(_TRUST, str(certificate)),
        "SSL_CERT_DIR": str(certificate.parent),
        # Managed-identity clients do ignore the proxy, and on an Azure machine would get a real token.
        **dict.fromkeys(
            ("ARM_MSI_ENDPOINT", "MSI_ENDPOINT", "IDENTITY_ENDPOINT"), server.managed_identity_url
        ),
        "IDENTITY_HEADER": "fakeazure",
        "AZURE_POD_IDENTITY_AUTHORITY_HOST": server.url,
        "AZURE_CONFIG_DIR": str(azure_config),
        "CHECKPOINT_DISABLE": "1",
        # A Terraform that is called by its path gets past confinement. This leaves it no provider.
        "TF_DATA_DIR": str(home / "outside-the-shim"),
        HOME_VARIABLE: str(home),
        "FAKEAZURE_CONTROL_URL": server.control_url,
        "FAKEAZURE_CONTROL_TOKEN": server.control_token,
    }


def restore_outer_network() -> None:
    """Swap the fake's proxy and trust settings for those that its own process was started with.

    They are asked for, and not left in the environment, because a proxy's address may hold a password.
    """
    outer = ask(Path(os.environ[HOME_VARIABLE]), "outer-network") or {}
    for name in filter(is_network_setting, list(os.environ)):
        del os.environ[name]
    os.environ.update(outer)


def tell_outer_network(channel: Channel, _request: Message) -> None:
    channel.send(**{name: value for name, value in os.environ.items() if is_network_setting(name)})
