"""Chooses where a rehearsal keeps the state that the configuration would keep somewhere real."""

import hashlib
import os
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from azure_harness.terraform.arguments import Call
from azure_harness.terraform.backends import STATE_FILE, backend_config, recorded_backend
from azure_harness.terraform.configuration import Backend
from azure_harness.terraform.configuration.editing import OVERRIDE, override_backend, use_declared_backend
from azure_harness.terraform.configuration.files import LAB_GUARD
from azure_harness.text import Notify

LOCAL_PATHS = ("path", "workspace_dir")

# The settings by which one backend's states differ. Its other settings are mostly credentials.
_NAME_A_STATE = {"address", "bucket", "container_name", "key", "path", "prefix", "storage_account_name"}


def with_safe_backend(
    call: Call,
    declared: Backend | None,
    copy: Path,
    data_dir: Path,
    has_account: Callable[[str], bool],
    notify: Notify,
) -> Call:
    """Prepares `copy`. `call` is as the user typed it, and so is the result but for -backend-config."""
    arguments, is_init = call.arguments, call.arguments.command == "init"
    given = backend_config(arguments)
    settings = {**(declared.settings if declared else {}), **given}
    if declared is None or declared.type == "local":
        use_declared_backend(copy)
        absolute = {
            name: str(settings[name]) for name in LOCAL_PATHS if str(settings.get(name)).startswith("/")
        }
        relative = {name: os.path.relpath(path, arguments.root) for name, path in absolute.items()}
        return _configured(call, relative) if is_init else call
    account = str(settings.get("storage_account_name", ""))
    if declared.type == "azurerm" and _can_use_fake(call, copy, data_dir, lambda: has_account(account)):
        use_declared_backend(copy)
        return call
    if not any(copy.glob(f"*{OVERRIDE}")):
        is_missing = declared.type == "azurerm" and account
        why = (
            f"its storage account {account} is not in this cloud" if is_missing else "it may hold a real one"
        )
        notify(f"The state is kept in .fakeazure/, and not in the {declared.type} backend, for {why}.")
        override_backend(copy)
    call = call.rewritten(lambda name, value: None if name == "backend-config" else value)
    if is_init and (naming := sorted(each for each in given.items() if each[0] in _NAME_A_STATE)):
        folder = f".fakeazure/{hashlib.sha256(ascii(naming).encode()).hexdigest()[:12]}"
        return _configured(call, {"path": f"{folder}/{STATE_FILE}", "workspace_dir": f"{folder}/workspaces"})
    return call


def _can_use_fake(call: Call, copy: Path, data_dir: Path, has_account: Callable[[], bool]) -> bool:
    """A choice stands until the user migrates, since a module may go on to make its own state's account."""
    recorded = recorded_backend(data_dir)
    if (recorded and recorded.type == "azurerm") or any(call.arguments.root.glob(f"*{LAB_GUARD}")):
        return True
    migrates = call.arguments.values("migrate-state") or call.arguments.values("force-copy")
    return has_account() if migrates or not (recorded and any(copy.glob(f"*{OVERRIDE}"))) else False


def _configured(call: Call, settings: dict[str, str]) -> Call:
    return replace(
        call, args=(*call.args, *(f"-backend-config={name}={each}" for name, each in settings.items()))
    )
