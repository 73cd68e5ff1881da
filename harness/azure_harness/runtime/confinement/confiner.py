"""Works out what each command of one cloud is confined to, and what it has in place of the user's things."""

import hashlib
import os
import re
import tempfile
from collections.abc import Iterable, Mapping, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path

from cryptography.hazmat.primitives import serialization as forms
from cryptography.hazmat.primitives.asymmetric import ed25519, rsa

from azure_harness.paths import held_inside, real_path, write_inside
from azure_harness.runtime.confinement import surroundings
from azure_harness.runtime.confinement.policy import Policy
from azure_harness.toolchain.choice import Allowances

_LOGIN = ("azureProfile.json", "service_principal_entries.json", "msal_token_cache.json", "versionCheck.json")
# The keys are the same in every run, since another key would replace a machine. They guard nothing.
_SEED = hashlib.shake_256(b"fakeazure's throwaway key").digest(256)
_STEPS_TO_PRIMES = (194, 451)  # from each half of the seed
_EXPONENT = 65537


def add_ssh_keys(home: Path) -> None:
    names = [f".ssh/id_{kind}{suffix}" for kind in ("rsa", "ed25519") for suffix in ("", ".pub")]
    if all(os.path.lexists(home / name) for name in names):
        return
    for name, content in zip(names, _keys(), strict=True):
        if not os.path.lexists(home / name):
            write_inside(home, home / name, content)


def share_login(azure_config: Path, home: Path) -> Path:
    """Returns az's folder in `home`. It is a copy, since an unconfined az runs what it finds in its own."""
    for name in _LOGIN:
        with suppress(FileNotFoundError):
            write_inside(home, home / ".azure" / name, (azure_config / name).read_bytes())
    return home / ".azure"


def show_allowed(paths: Iterable[str], home: Path) -> None:
    """What --allow-read names in the user's home appears at the same place in the private one."""
    for path in map(Path, paths):
        if not path.is_relative_to(Path.home()) or (way := path.relative_to(Path.home())).parts[:1] == (
            ".azure",
        ):
            continue
        if way.name in ("", ".ssh") or ((home / way).is_dir() and not (home / way).is_symlink()):
            show_allowed(map(str, path.glob("*")), home)
            continue
        with suppress(OSError), held_inside(home, home / way, make_folders=True) as held:
            held.unlink(missing_ok=True)
            held.symlink_to(path)


def hide_allowed(home: Path) -> None:
    """For a home that an earlier run has left, with other options."""
    for path in list(home.rglob("*")):
        if path.is_symlink() and path.readlink() == Path.home() / path.relative_to(home):
            path.unlink()


def _keys() -> list[bytes]:
    halves = (int.from_bytes(half) | 3 << 1022 for half in (_SEED[:128], _SEED[128:]))
    p, q = (half + step for half, step in zip(halves, _STEPS_TO_PRIMES, strict=True))
    d = pow(_EXPONENT, -1, (p - 1) * (q - 1))
    public = rsa.RSAPublicNumbers(_EXPONENT, p * q)
    numbers = rsa.RSAPrivateNumbers(p, q, d, d % (p - 1), d % (q - 1), pow(q, -1, p), public)
    return [
        content
        for key in (
            numbers.private_key(unsafe_skip_rsa_key_validation=True),
            ed25519.Ed25519PrivateKey.from_private_bytes(_SEED[:32]),
        )
        for content in (
            key.private_bytes(forms.Encoding.PEM, forms.PrivateFormat.OpenSSH, forms.NoEncryption()),
            key.public_key().public_bytes(forms.Encoding.OpenSSH, forms.PublicFormat.OpenSSH) + b"\n",
        )
    ]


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
