"""What of this machine a confined program gets: the system's programs, and a few variables."""

import glob
import os
import re
import sys
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from os.path import realpath
from pathlib import Path

from azure_harness.paths import homes, real_path
from azure_harness.runtime.confinement.policy import is_within

_SYSTEM = (
    *("/usr", "/bin", "/sbin", "/lib*", "/nix/store", "/snap", "/home/linuxbrew/.linuxbrew"),
    *("/opt/az", "/opt/microsoft", "/opt/mssql-tools*", "/opt/pipx", "/opt/rh"),
    # Landlock keeps other processes' memory, variables and files under /proc closed.
    *("/proc", "/sys/devices/system", "/sys/fs/cgroup", "/sys/kernel/mm"),
    # /etc holds keys and tokens too, so only what programs need is listed.
    *("/etc/ld.so.*", "/etc/passwd", "/etc/group", "/etc/nsswitch.conf", "/etc/os-release", "/etc/*_version"),
    *("/etc/hosts", "/etc/host.conf", "/etc/resolv.conf", "/etc/gai.conf", "/etc/services", "/etc/protocols"),
    *("/etc/localtime", "/etc/timezone", "/etc/locale.*", "/etc/terminfo", "/etc/mime.types", "/etc/magic*"),
    *("/etc/ssl/certs", "/etc/ssl/openssl.cnf", "/etc/pki/tls/openssl.cnf", "/etc/crypto-policies"),
    *("/etc/python3*", "/etc/perl", "/etc/java*", "/etc/fonts"),
)
# What a program in PREFIX/bin needs of PREFIX. The rest of it may hold anything.
_OF_AN_INSTALLATION = ("lib", "lib64", "libexec", "pyvenv.cfg")
_PASSED = re.compile(
    r"LANG|LANGUAGE|LC_.*|TZ|TERM|COLORTERM|NO_COLOR|COLUMNS|LINES|USER|LOGNAME|CI"
    r"|TF_(VAR_.*|LOG(_.*)?|CLI_ARGS(_.*)?|INPUT|IN_AUTOMATION|WORKSPACE|ENCRYPTION|STATE_PERSIST_INTERVAL)"
    # The user's own have been replaced by the fake's, so these are ours, or a script set them.
    r"|(ARM|AZURE)_.*|GO_AZURE_SDK_SKIP_POLLING_DELAY"
)


def passed_variables(env: Mapping[str, str], also: Collection[str]) -> dict[str, str]:
    return {name: value for name, value in env.items() if name in also or _PASSED.fullmatch(name)}


def programs(search_path: Iterable[str]) -> frozenset[str]:
    """The real paths of the system, our own Python, and each folder on the PATH that is not in a home."""
    return _programs(tuple(search_path), tuple(map(str, homes())))


@lru_cache(maxsize=8)
def _programs(search_path: tuple[str, ...], homes: tuple[str, ...]) -> frozenset[str]:
    outside = [each for each in search_path if each.startswith("/") and not is_within(realpath(each), homes)]
    folders = [*map(Path, outside), Path(sys.executable).parent, Path(sys.base_prefix, "bin")]
    paths: list[Path | str] = [
        *(found for pattern in _SYSTEM for found in glob.glob(pattern)),  # noqa: PTH207
        *(part for folder in folders for part in installation(folder)),
        Path(__file__).parents[2],
    ]
    return frozenset(
        each for each in map(realpath, paths) if not any(is_within(home, [each]) for home in homes)
    )


def installation(folder: Path) -> list[Path]:
    """A folder of programs, and the libraries beside it."""
    beside = [folder.parent / name for name in _OF_AN_INSTALLATION if folder.name in ("bin", "sbin")]
    return [each for each in (folder, *beside) if os.path.exists(each)]  # noqa: PTH110 - it may be closed to us


def usable_path(search_path: Iterable[str], readable: Sequence[str]) -> list[str]:
    """A folder that cannot be read would hide the programs of the same name that come after it."""
    return [each for each in search_path if not each.startswith("/") or is_within(realpath(each), readable)]


def without_homes(paths: Iterable[Path]) -> Iterator[Path]:
    users = homes()
    return (path for path in paths if not any(home.is_relative_to(real_path(path)) for home in users))
