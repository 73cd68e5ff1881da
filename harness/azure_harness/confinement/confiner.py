"""Works out what each command of one cloud is confined to, and what it has in place of the user's things."""

import os
import re
import tempfile
from collections.abc import Iterable, Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path

from azure_harness.confinement import surroundings
from azure_harness.confinement.allowances import Allowances
from azure_harness.confinement.home import add_ssh_keys, hide_allowed, share_login, show_allowed
from azure_harness.confinement.policy import Policy
from azure_harness.paths import real_path

_LONGEST_TMPDIR = 50  # A socket's path holds 107 bytes. We add up to 26, and a warm provider up to 31.
_LOOPBACK = re.compile(r"127(\.\d+){3}")


class Confiner:
    """`home` is the private home. `wiring` are the variables that lead to the fake, which is at `port`."""

    def __init__(self, stack: ExitStack, home: Path, port: int, wiring: Mapping[str, str]) -> None:
        temporary = tempfile.TemporaryDirectory(
            prefix="fakeazure-", dir=_room_for_sockets(), ignore_cleanup_errors=True
        )
        scratch = real_path(stack.enter_context(temporary))
        self.home = home
        self.temporary = scratch / "tmp"
        self.stops = scratch / "stops"
        self._port = port
        self._wiring = wiring
        self.temporary.mkdir()
        self.home.mkdir(exist_ok=True)
        self.stops.touch()
        hide_allowed(self.home)

    def furnish(self) -> None:
        add_ssh_keys(self.home)

    def policy(
        self,
        env: Mapping[str, str],
        hosts: Sequence[str],
        *,
        readable: Iterable[Path | str],
        writable: Iterable[Path],
    ) -> Policy:
        loopback = [host for host in hosts if _LOOPBACK.fullmatch(host)]
        return Policy(
            readable=sorted(
                {*surroundings.programs(os.get_exec_path(env)), *map(os.path.realpath, readable)}
            ),
            writable=[str(real_path(each)) for each in (*writable, self.home, self.temporary)],
            port=self._port,
            hosts=loopback + (["127.0.0.1", "::1"] if "localhost" in map(str.lower, hosts) else []),
            stops=str(self.stops),
        )

    def environment(self, env: Mapping[str, str], allowances: Allowances, policy: Policy) -> dict[str, str]:
        show_allowed(allowances.readable, self.home)
        search_path = surroundings.usable_path(os.get_exec_path(env), [*policy.readable, *policy.writable])
        return {
            **surroundings.passed_variables(env, [*allowances.variables, *self._wiring]),
            "PATH": os.pathsep.join(search_path),
            "HOME": str(self.home),
            "TMPDIR": str(self.temporary),
            "AZURE_CONFIG_DIR": str(share_login(Path(self._wiring["AZURE_CONFIG_DIR"]), self.home)),
            "GIT_CONFIG_NOSYSTEM": "1",  # git stops at settings that it may not read
        }


def _room_for_sockets() -> str:
    """A provider listens on a socket in TMPDIR, and dies if it cannot."""
    folder = tempfile.gettempdir()
    return folder if len(os.fsencode(real_path(folder))) <= _LONGEST_TMPDIR else "/tmp"
