"""Puts the real az on a sandbox's PATH, logged in to the fake."""

import hashlib
import json
import shlex
from pathlib import Path

from azure_harness.runtime.processes import write_launcher
from azure_harness.text import Notify
from azure_harness.toolchain import AZ_VERSION, Toolchain
from fake_azure import Identity
from fake_azure.files.writing import write_atomically


def install_launcher(wanted: str, parent: Path, notify: Notify) -> Path:
    """Returns a folder for the PATH. Each az has its own, since commands that share a cloud may differ."""
    command = Toolchain(notify).az(wanted)
    folder = parent / f"az-{hashlib.sha256(shlex.join(command).encode()).hexdigest()[:12]}"
    write_launcher(folder / "az", command)
    return folder


QUIET_SETTINGS = {
    "AZURE_CORE_COLLECT_TELEMETRY": "false",
    "AZURE_CORE_SURVEY_MESSAGE": "false",
    "AZURE_CORE_ERROR_RECOMMENDATION": "off",
    "AZURE_BICEP_CHECK_VERSION": "false",
    "AZURE_EXTENSION_USE_DYNAMIC_INSTALL": "no",
}


def log_in(config_dir: Path, identity: Identity) -> None:
    """A login to this cloud from an earlier command stays, with the subscription that it chose."""
    profile = config_dir / "azureProfile.json"
    if profile.is_file() and identity.subscription_id.encode() in profile.read_bytes():
        return
    principal = {
        "client_id": identity.client_id,
        "tenant": identity.tenant_id,
        "client_secret": identity.client_secret,
    }
    subscription = {
        "id": identity.subscription_id,
        "name": "fakeazure",
        "state": "Enabled",
        "user": {"name": identity.client_id, "type": "servicePrincipal"},
        "isDefault": True,
        "tenantId": identity.tenant_id,
        "homeTenantId": identity.tenant_id,
        "environmentName": "AzureCloud",
        "managedByTenants": [],
    }
    # No setting stops az from asking for the newest version, but it asks only while this file is empty.
    versions = {name: {"local": AZ_VERSION} for name in ("azure-cli", "core")}
    _write(config_dir / "versionCheck.json", {"versions": versions})
    _write(config_dir / "service_principal_entries.json", [principal])
    _write(profile, {"subscriptions": [subscription]})


def _write(path: Path, content: object) -> None:
    write_atomically(path, json.dumps(content).encode())
