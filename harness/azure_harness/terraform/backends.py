"""Works out which state files a Terraform command would touch."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from azure_harness.errors import BadInput
from azure_harness.terraform.arguments import Arguments
from azure_harness.terraform.configuration import Backend

STATE_FILE = "terraform.tfstate"
BACKEND_RECORD = "terraform.tfstate"  # in the data folder

_SUPPORTED = ("local", "azurerm")
_SETTING = re.compile(r'(?:^|[{,])\s*"?(\w+)"?\s*[=:]\s*"((?:[^"\\]|\\.)*)"', re.M)
_STATELESS = frozenset(
    {"", "version", "fmt", "validate", "get", "test", "login", "logout", "modules", "metadata functions"}
    | {"providers lock", "providers mirror", "workspace list", "workspace show"}
)


@dataclass(frozen=True)
class StateFiles:
    """`main` is the state that the command works on: None if it is in the cloud, or not used."""

    main: Path | None = None
    others: tuple[Path, ...] = ()

    @property
    def all(self) -> list[Path]:
        return [*filter(None, [self.main]), *self.others]


class StateBlob(NamedTuple):
    account: str
    container: str
    name: str


def current_state(
    root: Path, declared: Backend | None, data_dir: Path, environment: Mapping[str, str] | None = None
) -> Path | StateBlob:
    """Where the selected workspace's state is now. A local one stays local until `init` has migrated it."""
    _require_supported(declared, root)
    recorded, workspace = recorded_backend(data_dir), current_workspace(data_dir, environment or {})
    backend, unmigrated = recorded or declared, _local_file(None, root, workspace)
    if backend is None or backend.type == "local":
        return _local_file(backend, root, workspace)
    if recorded is None and unmigrated.exists():
        return unmigrated
    account, container, key = (
        str(backend.settings.get(name) or "") for name in ("storage_account_name", "container_name", "key")
    )
    return StateBlob(account, container, key if workspace == "default" else f"{key}env:{workspace}")


def state_files(
    arguments: Arguments, declared: Backend | None, data_dir: Path, environment: Mapping[str, str]
) -> StateFiles:
    """Raises BadInput for a backend that would keep state anywhere but on disk or in the fake."""
    if arguments.command in _STATELESS or (arguments.command == "init" and arguments.is_off("backend")):
        return StateFiles()
    root, recorded = arguments.root, recorded_backend(data_dir)
    _require_supported(declared, root)
    named = tuple(arguments.paths("state-out", "backup", "backup-out"))
    if arguments.command == "init" and (declared or recorded):
        return StateFiles(others=_migrated_by_init(arguments, declared, recorded))
    if arguments.command.startswith(("workspace ", "env ")):
        spaces = [_file_of(recorded or declared, root, name) for name in arguments.operands[:1]]
        return StateFiles(others=(*filter(None, spaces), *arguments.paths("state")))
    default = _file_of(recorded or declared, root, current_workspace(data_dir, environment))
    return StateFiles(next(iter(arguments.paths("state")), default), named)


def _require_supported(backend: Backend | None, root: Path) -> None:
    if backend and backend.type not in _SUPPORTED:
        raise BadInput(
            f'The configuration in {root} keeps its state in the "{backend.type}" backend, which may hold '
            "real state. Only the local and azurerm backends run against the fake. "
            'Add backend_override.tf with `terraform { backend "local" {} }`.'
        )


def _migrated_by_init(
    arguments: Arguments, declared: Backend | None, recorded: Backend | None
) -> tuple[Path, ...]:
    """A change of backend may copy every workspace, overwrite the new state and empty the old one."""
    old = None if arguments.values("reconfigure") and not arguments.is_off("reconfigure") else recorded
    new = declared and replace(declared, settings={**declared.settings, **backend_config(arguments)})
    return tuple(file for backend in (old, new) for file in _every_file_of(backend, arguments.root))


def backend_config(arguments: Arguments) -> dict[str, str]:
    settings: dict[str, str] = {}
    for given in arguments.values("backend-config"):
        name, equals, value = given.partition("=")
        if equals:
            settings[name.strip()] = value
        elif (arguments.root / given).is_file():
            settings.update(_SETTING.findall((arguments.root / given).read_text(errors="replace")))
    return settings


def recorded_backend(data_dir: Path) -> Backend | None:
    """The backend as `init` last set it up, with any -backend-config."""
    try:
        record = json.loads((data_dir / BACKEND_RECORD).read_bytes()).get("backend")
    except (FileNotFoundError, ValueError):
        return None
    return Backend(record["type"], record.get("config") or {}) if record and record.get("type") else None


def current_workspace(data_dir: Path, environment: Mapping[str, str]) -> str:
    selected = data_dir / "environment"
    return (
        environment.get("TF_WORKSPACE")
        or (selected.read_text().strip() if selected.is_file() else "")
        or "default"
    )


def _file_of(backend: Backend | None, root: Path, workspace: str) -> Path | None:
    return None if backend and backend.type != "local" else _local_file(backend, root, workspace)


def _local_file(backend: Backend | None, root: Path, workspace: str) -> Path:
    if workspace == "default":
        return root / str(_settings(backend).get("path") or STATE_FILE)
    return _workspaces_folder(backend, root) / workspace / STATE_FILE


def _every_file_of(backend: Backend | None, root: Path) -> list[Path]:
    default = _file_of(backend, root, "default")
    return [default, *_workspaces_folder(backend, root).glob(f"*/{STATE_FILE}")] if default else []


def _workspaces_folder(backend: Backend | None, root: Path) -> Path:
    return root / str(_settings(backend).get("workspace_dir") or "terraform.tfstate.d")


def _settings(backend: Backend | None) -> Mapping[str, Any]:
    return backend.settings if backend else {}
