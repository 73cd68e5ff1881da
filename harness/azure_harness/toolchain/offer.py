"""Which versions of a tool can be had, and what having them would download. Nothing here installs."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from azure_harness.errors import EnvironmentFault
from azure_harness.terraform.configuration.versions import Prefix, Range, Version, parse_versions
from azure_harness.text import counted
from azure_harness.toolchain.cache import ENGINES, Cache, Package
from azure_harness.toolchain.channel import Channel
from azure_harness.toolchain.demand import Demand
from azure_harness.toolchain.engine import OLDEST_ENGINE
from azure_harness.toolchain.index import Index, Listing
from azure_harness.toolchain.installer import offline
from azure_harness.toolchain.mirror import Mirror


@dataclass(frozen=True)
class Downloads:
    missing: tuple[tuple[str, str], ...]
    """Each a tool and a version."""
    cached: tuple[tuple[str, str], ...]
    size: int
    """Bytes to download, for all that is missing."""

    def __str__(self) -> str:
        if not self.missing:
            return f"nothing to download ({len(self.cached)} cached)"
        size = f", {size_in_words(self.size)}" if self.size else ""
        return f"{counted(len(self.missing), 'version')} to download{size} ({len(self.cached)} cached)"


def size_in_words(size: int) -> str:
    return f"{size / 10**9:.1f} GB" if size >= 10**9 else f"{max(size / 10**6, bool(size)):.0f} MB"


def available_versions(tool: str, text: str, mirror: Path | None = None) -> list[str]:
    """What a list of versions and ranges stands for, oldest first. `tool` is an engine or a provider's name.

    A range gives every version in it that can be had, and a partial version the newest that begins so.
    """
    items, package = parse_versions(tool, text), Package.named(tool)
    oldest = OLDEST_ENGINE if tool in ENGINES else None
    at_hand = _at_hand(package, mirror)
    chosen: set[Version] = set()
    listing = None
    for item in items:
        if isinstance(item, Prefix) and item.is_exact and item.lowest in at_hand:
            chosen.add(item.lowest)
            continue
        listing = listing or _listing(package)
        known = {*at_hand, *listing.offered}
        found = sorted(each for each in known if item.matches(each) and not (oldest and each < oldest))
        if not found and listing.failure:
            raise offline(listing.failure, package, sorted(at_hand))
        if not found:
            start = item if isinstance(item, Prefix) else item.first or item.last
            raise Demand(tool, start, (), oldest).none_fits(f"{tool} {item} is not available", known)
        chosen.update(found if isinstance(item, Range) else found[-1:])
    return [str(version) for version in sorted(chosen)]


def downloads_for(versions: Mapping[str, Iterable[str]], mirror: Path | None = None) -> Downloads:
    """`versions` has whole versions by tool, as `available_versions` gives them."""
    missing, cached, size = [], [], 0
    for tool, texts in versions.items():
        package = Package.named(tool)
        at_hand = _at_hand(package, mirror)
        wanted = sorted({version for text in texts if (version := Version.parse(text))})
        absent = [version for version in wanted if version not in at_hand]
        releases = _listing(package).releases if absent else {}
        missing += [(tool, str(version)) for version in absent]
        cached += [(tool, str(version)) for version in wanted if version in at_hand]
        size += sum(releases[version].size for version in absent if version in releases)
    return Downloads(tuple(missing), tuple(cached), size)


def _at_hand(package: Package, mirror: Path | None) -> set[Version]:
    cache = Cache.from_environment()
    mirrored = Mirror(mirror, cache).packages(f"hashicorp/{package.name}") if mirror else {}
    return {*cache.versions(package), *mirrored}


def _listing(package: Package) -> Listing:
    index = Index.of_channel(Channel.from_environment(Cache.from_environment()))
    if (listing := index.cached(package)).is_fresh and not listing.failure:
        return listing
    try:
        return index.refresh(package)
    except EnvironmentFault as error:  # A cache that cannot be written still serves what it holds.
        return Listing(failure=str(error))
