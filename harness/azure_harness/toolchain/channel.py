"""The conda channel: the only code that imports rattler."""

import asyncio
import os
import re
import shutil
import sys
import threading
import time
from collections.abc import Coroutine
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, TypeVar

from azure_harness.errors import EnvironmentFault
from azure_harness.terraform.configuration.versions import Version
from azure_harness.toolchain.cache import Cache, Package, this_platform
from azure_harness.toolchain.failures import Unreachable, is_passing_status, raise_disk_error_in, retried

if TYPE_CHECKING:
    from rattler import RepoDataRecord

_LISTING_SECONDS = 120
_DOWNLOAD_SECONDS = 1800
# Rattler tells its errors only in words.
_STATUS = re.compile(r"HTTP status \w+ error \((\d{3})")
_NO_CONNECTION = re.compile(r"connection refused|dns error|unreachable|no route|certificate|timed out", re.I)

T = TypeVar("T")


@dataclass(frozen=True)
class Release:
    url: str
    sha256: str = ""  # A vendor's list has none.
    size: int = 0  # Of the download, in bytes, if the channel says.


@dataclass(frozen=True)
class Channel:
    name: str
    cache: Cache

    @classmethod
    def from_environment(cls, cache: Cache) -> Self:
        return cls(os.environ.get("FAKEAZURE_CHANNEL") or "conda-forge", cache)

    def __str__(self) -> str:
        return without_secrets(self.name)

    def releases(self, package: Package) -> dict[Version, Release]:
        """The latest build of each version that comes with a checksum."""
        failure = f"Cannot reach the channel {self}"
        records = retried(lambda: _wait(self._records(package), _LISTING_SECONDS, failure))
        return {
            version: Release(record.url, record.sha256.hex(), record.size or 0)
            for record in sorted(records, key=lambda record: (record.build_number, record.file_name))
            if record.sha256 and (version := Version.parse(str(record.version)))
        }

    def unpack(self, package: Package, version: Version, release: Release, folder: Path) -> Path:
        """Downloads a release into `folder`, verifies it, and returns its executable."""
        what = f"{package.name} {version} from {self}"
        failure = f"Cannot download {what}"
        digest = retried(lambda: _wait(_download(release.url, folder), _DOWNLOAD_SECONDS, failure))
        if digest != release.sha256:
            raise EnvironmentFault(
                f"The download of {what} has the wrong checksum, and was thrown away: "
                f"its SHA-256 is {digest}, and the channel lists {release.sha256}."
            )
        # Older provider packages use bin/, and newer ones a mirror's layout under plugins/.
        for pattern in (f"bin/{package.executable}*", f"*/**/{package.executable}*"):
            for path in sorted(folder.glob(pattern)):
                if path.is_file() and not path.is_symlink():
                    return path
        raise EnvironmentFault(f"The package of {what} holds no {package.executable} program.")

    async def _records(self, package: Package) -> "list[RepoDataRecord]":
        from rattler import Client, Gateway, Subdir

        gateway = Gateway(self.cache.folder / "repodata", client=Client.default_client(max_retries=0))
        platforms = [Subdir(this_platform().conda), Subdir("noarch")]
        found = await gateway.query([self.name], platforms, [package.channel_name], recursive=False)
        return [record for records in found for record in records]


async def _download(url: str, folder: Path) -> str:
    from rattler import Client
    from rattler.package_streaming import download_and_extract

    shutil.rmtree(folder)  # An earlier try may have left half of it.
    folder.mkdir()
    # Given an expected checksum, rattler does not enforce it. The caller compares.
    sha256, _ = await download_and_extract(Client.default_client(max_retries=0), url, folder)
    return sha256.hex()


def _wait(work: Coroutine[Any, Any, T], seconds: int, failure: str) -> T:
    try:
        return result_of(work, seconds)
    except TimeoutError as error:
        raise Unreachable(f"{failure}: no answer in {seconds} s.") from error
    except Exception as error:  # Rattler's errors have no narrower base in common.
        raise_disk_error_in(str(error))
        status = _STATUS.search(str(error))
        is_passing = is_passing_status(int(status[1])) if status else not _NO_CONNECTION.search(str(error))
        cause = str(error).strip().rpartition("\n")[2].removeprefix("Caused by: ")
        raise Unreachable(
            f"{failure}: {without_secrets(cause).rstrip('.')}.", is_passing=is_passing
        ) from error


def without_secrets(text: str) -> str:
    """A private channel's URL may hold a password or a token."""
    return re.sub(r"(?<=://)[^/@\s]+@|(?<=/)t/[^/\s]+/", "", text)


def result_of(work: Coroutine[Any, Any, T], seconds: float) -> T:
    """Raises TimeoutError after `seconds`."""
    with asyncio.Runner(loop_factory=_Loop) as runner:
        return runner.run(asyncio.wait_for(work, seconds))


class _Loop(asyncio.SelectorEventLoop):
    """A thread of rattler's hands over each result. The process aborts if it exits before that call ends."""

    def __init__(self) -> None:
        super().__init__()
        self._callers: set[int] = set()

    def call_soon_threadsafe(self, *arguments: Any, **options: Any) -> asyncio.Handle:  # type: ignore[override]
        self._callers.add(threading.get_ident())
        return super().call_soon_threadsafe(*arguments, **options)

    def close(self) -> None:
        native = self._callers - {thread.ident for thread in threading.enumerate()}
        while native & sys._current_frames().keys():
            time.sleep(0.001)
        super().close()
