"""One provider process in debug mode, which Terraform attaches to in place of starting its own."""

import json
import re
import tempfile
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from pathlib import Path
from typing import Any, Self

from azure_harness.runtime.confinement.policy import Policy
from azure_harness.runtime.processes import Background
from azure_harness.terraform.configuration import Configuration
from azure_harness.terraform.configuration.files import module_files
from azure_harness.terraform.configuration.model import qualified_addresses
from azure_harness.terraform.configuration.versions import Version
from azure_harness.toolchain import InstalledProvider, Tools

_AZURERM = "hashicorp/azurerm"
# 2.46.0 has no debug mode, and what 5.x caches has not been read.
_OLDEST, _TOO_NEW = (2, 65), (5,)
_DEFAULT_CONFIGURATION = re.compile(r'provider\["[^"]+"\]|[\w./-]+')  # or a bare address
_LOGGING = re.compile(r"TF_LOG(_(?!PATH$).*)?")


class Use(Enum):
    SCHEMA = auto()
    VALIDATION = auto()
    ONE_PHASE = auto()
    TWO_PHASES = auto()  # A plan and then an apply, for each of which Terraform would start a process.


_USES = {
    **dict.fromkeys(("show", "state show", "providers schema", "graph"), Use.SCHEMA),
    "validate": Use.VALIDATION,
    **dict.fromkeys(("plan", "refresh", "import"), Use.ONE_PHASE),
    **dict.fromkeys(("apply", "destroy"), Use.TWO_PHASES),
}


@dataclass(frozen=True, kw_only=True)
class ProviderDemand:
    """`state_providers` are the `provider` fields of the state's resources."""

    name: str
    env: Mapping[str, str]
    configuration: Configuration
    tools: Tools
    state_providers: Collection[str]
    applies_plan: Path | None
    saves_plan: Path | None
    policy: Policy | None

    @property
    def use(self) -> Use:
        return Use.ONE_PHASE if self.applies_plan else _USES[self.name]

    def provider_to_share(self) -> InstalledProvider | None:
        """azurerm, if the command needs it and a single process can play its whole part."""
        provider = next((each for each in self.tools.providers.values() if each.address == _AZURERM), None)
        if not provider or self.name not in _USES or not self._has_one_configuration():
            return None
        version = Version.parse(provider.version)
        is_logged = any(value and _LOGGING.fullmatch(name) for name, value in self.env.items())
        return provider if version and _OLDEST <= version.numbers < _TOO_NEW and not is_logged else None

    def sources(self) -> Iterator[str]:
        for module in self.configuration.modules:
            for file in module_files(module, self.tools.engine):
                yield file.read_text(errors="replace")

    def _has_one_configuration(self) -> bool:
        configuration = self.configuration
        in_state = [each for each in self.state_providers if "azurerm" in each]
        return (
            bool(_AZURERM in configuration.providers or in_state)
            and not (configuration.uninstalled_modules or configuration.doubtful_files)
            and _AZURERM not in configuration.aliased_providers | configuration.providers_set_in_modules
            and all(_DEFAULT_CONFIGURATION.fullmatch(each) for each in in_state)
        )


_MEANS_NOTHING_TO_A_PROVIDER = re.compile(
    r"TF_(VAR_.*|CLI_.*|INPUT|IN_AUTOMATION|DATA_DIR|WORKSPACE)|FAKEAZURE_.*|_|SHLVL|(OLD)?PWD"
)
_QUIET = {"TF_LOG_SDK": "off"}  # It would trace every call, for nobody to read.
_ANNOUNCEMENT = re.compile(rb"TF_REATTACH_PROVIDERS='(.*)'")
_PANIC = re.compile(r"^(panic|fatal error): ", re.MULTILINE)
_LINES_OF_A_TRACE = 100  # as many as Terraform keeps
_CRASH = """
Stack trace from the {plugin} plugin:

{trace}

Error: The {plugin} plugin crashed!

This is always indicative of a bug within the plugin. It would be immensely
helpful if you could report the crash with the plugin's maintainers so that it
can be fixed. The output above should help diagnose the issue.

"""


@dataclass(frozen=True)
class Start:
    """All that a provider takes from the moment of its start. A process serves only an equal one."""

    provider: InstalledProvider
    folder: Path
    inode: int  # A folder that is deleted and made again is another folder.
    env: Mapping[str, str]
    policy: Policy | None

    @classmethod
    def of(
        cls, provider: InstalledProvider, folder: Path, env: Mapping[str, str], policy: Policy | None
    ) -> Self:
        read = {
            name: value for name, value in env.items() if not _MEANS_NOTHING_TO_A_PROVIDER.fullmatch(name)
        }
        return cls(provider, folder, folder.stat().st_ino, read, policy)


class ProviderProcess:
    def __init__(self, start: Start) -> None:
        self.start = start
        self._log = tempfile.TemporaryFile("a+b", buffering=0)  # noqa: SIM115 - `kill` closes it
        argv = [str(start.provider.binary), "-debuggable"]
        # A killed process leaves its socket behind, so that goes in a folder of ours.
        self._sockets = tempfile.TemporaryDirectory(
            prefix="warm-", dir=start.env.get("TMPDIR") or None, ignore_cleanup_errors=True
        )
        env = {**start.env, **_QUIET, "TMPDIR": self._sockets.name}
        self._process = Background(argv, cwd=start.folder, env=env, stderr=self._log, policy=start.policy)

    @property
    def is_running(self) -> bool:
        return self._process.is_running

    def attach(self) -> dict[str, str]:
        """The variable that leads Terraform here, or nothing if the process ended without listening."""
        if not self._listener:
            return {}
        self._log.truncate(0)
        addresses = qualified_addresses(self.start.provider.address)
        return {"TF_REATTACH_PROVIDERS": json.dumps(dict.fromkeys(addresses, self._listener))}

    def crash_report(self) -> str:
        """What Terraform prints when a provider of its own has panicked. It cannot see this one's stderr."""
        if self._log.closed:  # The sandbox has closed, and killed it.
            return ""
        self._log.seek(0)
        log = self._log.read().decode(errors="replace")
        if not (panic := _PANIC.search(log)):
            return ""
        provider = self.start.provider
        trace = "\n".join(log[panic.start() :].splitlines()[:_LINES_OF_A_TRACE])
        return _CRASH.format(plugin=f"terraform-provider-{provider.name}_v{provider.version}", trace=trace)

    def kill(self) -> None:
        self._process.kill()
        self._log.close()
        self._sockets.cleanup()

    @cached_property
    def _listener(self) -> Any:
        for line in self._process.stdout:
            if announced := _ANNOUNCEMENT.search(line):
                return next(iter(json.loads(announced[1]).values()))
        return None
