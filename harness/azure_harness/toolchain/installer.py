"""Meets a demand from the cache, the channel or the vendor."""

import hashlib
import time
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from azure_harness.configuration.versions import Version
from azure_harness.errors import BadInput, EnvironmentFault
from azure_harness.toolchain.cache import Package
from azure_harness.toolchain.channel import Channel, Release, Unreachable
from azure_harness.toolchain.demand import Demand
from azure_harness.toolchain.index import RETRY_SECONDS, Index, Listing
from azure_harness.toolchain.vendor import NotOffered, Vendor

_ATTEMPTS = 3


@dataclass(frozen=True)
class Installer:
    channel: Channel
    notify: Callable[[str], object]

    def obtain(
        self, package: Package, demand: Demand, vendor: Vendor | None, mirrored: Collection[Version] = ()
    ) -> Version:
        """Installs the best version if need be. `mirrored` only adds to the versions that an error lists."""
        for _ in range(_ATTEMPTS):  # A prune may come between choosing a cached version and holding it.
            if self._hold(package, version := self._obtain(package, demand, vendor, mirrored)):
                break
        return version

    def _hold(self, package: Package, version: Version) -> bool:
        return self.channel.cache.hold(self.channel.cache.binary(package, version))

    def _obtain(
        self, package: Package, demand: Demand, vendor: Vendor | None, mirrored: Collection[Version]
    ) -> Version:
        installed = self.channel.cache.versions(package)
        at_hand = demand.best(installed)
        if at_hand and demand.wanted and demand.wanted.is_exact:
            return at_hand
        listing = self._listing(package, demand, at_hand)
        best = demand.best([*listing.releases, *installed])
        if at_hand and (best == at_hand or listing.failure):
            return at_hand
        if listing.failure:
            raise offline(listing.failure, package, installed)
        if not best:
            available = {*listing.releases, *installed, *mirrored}
            unmet = demand.unmet(available) if available else self._absent(package)
            if vendor is None:
                raise unmet
            try:
                return self._from_vendor(vendor, demand)
            except NotOffered as reason:
                raise BadInput(f"{unmet} {reason}") from reason
        try:
            self._install(package, best, listing.releases[best])
        except Unreachable as error:
            if not at_hand:
                raise offline(str(error), package, installed) from error
            Index(self.channel).note_failure(package, error)
            self.notify(f"{error} Using {package.name} {at_hand}, which is cached.")
            return at_hand
        return best

    def obtain_if_offered(self, package: Package, demand: Demand, vendor: Vendor | None) -> Version | None:
        """For a version that is only preferred. After a miss, the next commands do not each ask again."""
        if (cached := demand.best(self.channel.cache.versions(package))) and self._hold(package, cached):
            return cached
        asked = f"{self.channel} {vendor} {package.name} {demand.wanted}"
        miss = self.channel.cache.folder / "misses" / hashlib.sha256(asked.encode()).hexdigest()[:16]
        with suppress(OSError):
            if 0 <= time.time() - miss.stat().st_mtime < RETRY_SECONDS:
                return None
        with suppress(BadInput, Unreachable):
            return self.obtain(package, demand, vendor)
        with suppress(OSError):
            miss.parent.mkdir(exist_ok=True)
            miss.touch()
        return None

    def _from_vendor(self, vendor: Vendor, demand: Demand) -> Version:
        version = demand.exact or demand.best(vendor.versions())
        if version is None:
            raise NotOffered(f"{vendor} does not have it either.")
        checksum = vendor.checksum(version)

        def unpack(scratch: Path) -> Path:
            self.notify(f"Installing {vendor.package.name} {version} from {vendor}")
            return vendor.unpack(version, checksum, scratch)

        self.channel.cache.provide(self.channel.cache.binary(vendor.package, version), unpack)
        return version

    def _listing(self, package: Package, demand: Demand, at_hand: Version | None) -> Listing:
        index = Index(self.channel)
        listing = index.cached(package)
        if listing.is_fresh and (at_hand or (demand.best(listing.releases) and not listing.failure)):
            return listing
        try:
            return index.refresh(package)
        except EnvironmentFault as error:  # A cache that cannot be written still serves what it holds.
            if not at_hand:
                raise
            return Listing(failure=str(error))

    def _install(self, package: Package, version: Version, release: Release) -> None:
        def unpack(scratch: Path) -> Path:
            self.notify(f"Installing {package.name} {version} from {self.channel}")
            return self.channel.unpack(package, version, release, scratch)

        self.channel.cache.provide(self.channel.cache.binary(package, version), unpack)

    def _absent(self, package: Package) -> BadInput:
        return BadInput(f"{self.channel} has no {package.channel_name} for this platform. {_remedy(package)}")


def offline(failure: str, package: Package, installed: list[Version]) -> Unreachable:
    cached = ", ".join(map(str, installed)) or "none"
    way_out = "choose a cached version" if installed else "set FAKEAZURE_CHANNEL to a mirror of conda-forge"
    return Unreachable(
        f"{failure} Cached versions of {package.name}: {cached}. "
        f"Check the network, or {way_out}. {_remedy(package)}"
    )


def _remedy(package: Package) -> str:
    if package == Package.of_provider(package.name):
        return "To use your own copy, run `terraform providers mirror DIR` and pass --provider-mirror DIR."
    return f"To use your own binary, pass --{package.name} PATH."
