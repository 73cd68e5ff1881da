"""One provider process in debug mode, which Terraform attaches to in place of starting its own."""

import json
import re
import tempfile
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Self

from azure_harness.configuration.addresses import qualified_addresses
from azure_harness.confinement.policy import Policy
from azure_harness.processes import Background
from azure_harness.toolchain import InstalledProvider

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
