"""A small record of what the channel or a vendor offers, so that a warm start needs no network."""

import hashlib
import json
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Self

from azure_harness.terraform.configuration.versions import Version
from azure_harness.toolchain.cache import Cache, Package
from azure_harness.toolchain.channel import Channel, Release
from azure_harness.toolchain.failures import Unreachable
from azure_harness.toolchain.vendor import Vendor

_FORMAT = 2
_FRESH_SECONDS = 24 * 60 * 60
# After a failure, runs with something cached do not each wait for the network again.
_RETRY_SECONDS = 10 * 60


@dataclass(frozen=True)
class Listing:
    releases: dict[Version, Release] = field(default_factory=dict)
    asked_at: float = 0
    failure: str = ""  # Why the source did not answer when last asked. The releases are then older.

    @property
    def offered(self) -> dict[Version, Release]:
        """What could be downloaded now."""
        return {} if self.failure else self.releases

    @property
    def is_fresh(self) -> bool:
        return 0 <= time.time() - self.asked_at < (_RETRY_SECONDS if self.failure else _FRESH_SECONDS)


@dataclass(frozen=True)
class Index:
    cache: Cache
    source: str
    ask: Callable[[Package], dict[Version, Release]]

    @classmethod
    def of_channel(cls, channel: Channel) -> Self:
        return cls(channel.cache, channel.name, channel.releases)

    @classmethod
    def of_vendor(cls, vendor: Vendor, cache: Cache) -> Self:
        return cls(cache, f"vendor {vendor.base}", lambda _: vendor.releases())

    def cached(self, package: Package) -> Listing:
        with suppress(OSError, ValueError, LookupError, TypeError, AttributeError):
            stored = json.loads(self._file(package).read_bytes())
            if stored["format"] == _FORMAT:
                parsed = ((Version.parse(text), each) for text, each in stored["releases"].items())
                releases = {version: Release(**each) for version, each in parsed if version}
                return Listing(releases, float(stored["asked_at"]), stored["failure"])
        return Listing()

    def refresh(self, package: Package) -> Listing:
        started = time.time()
        with self.cache.locked(self._file(package)):
            listing = self.cached(package)
            if started <= listing.asked_at <= time.time():
                return listing  # Whoever held the lock has just asked.
            try:
                listing = Listing(self.ask(package), time.time())
            except Unreachable as error:
                listing = replace(listing, asked_at=time.time(), failure=str(error))
            self._store(package, listing)
            return listing

    def note_failure(self, package: Package, error: Unreachable) -> None:
        with self.cache.locked(self._file(package)):
            self._store(package, replace(self.cached(package), asked_at=time.time(), failure=str(error)))

    def _store(self, package: Package, listing: Listing) -> None:
        stored = {
            "format": _FORMAT,
            "asked_at": listing.asked_at,
            "failure": listing.failure,
            "releases": {str(version): asdict(release) for version, release in listing.releases.items()},
        }
        draft = self._file(package).with_suffix(".partial")
        draft.write_text(json.dumps(stored))
        draft.replace(self._file(package))

    def _file(self, package: Package) -> Path:
        source = hashlib.sha256(self.source.encode()).hexdigest()[:12]
        return self.cache.folder / "index" / source / f"{package.channel_name}.json"
