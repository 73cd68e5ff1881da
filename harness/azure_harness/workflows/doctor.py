"""Examines the platform, the cache, the channel and the cached tools."""

import shutil
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import StrEnum

from azure_harness.errors import EnvironmentFault, HarnessError
from azure_harness.runtime.confinement import landlock
from azure_harness.runtime.confinement.spawning import obstacle
from azure_harness.toolchain.azure_cli import AZ_VERSION, AzureCli
from azure_harness.toolchain.cache import ENGINES, Cache, Package, this_platform
from azure_harness.toolchain.channel import Channel
from azure_harness.toolchain.engine import OLDEST_ENGINE, identify
from azure_harness.toolchain.index import Index, Listing
from azure_harness.toolchain.stock import size_of

_ENGINES = tuple(map(Package.of_engine, ENGINES))
_AZURERM = Package.of_provider("azurerm")
_ROOM_FOR_TOOLS = 10**9


class Health(StrEnum):
    OK = "ok"
    NOTE = "note"
    PROBLEM = "problem"


@dataclass(frozen=True)
class Observation:
    health: Health
    subject: str
    text: str


def diagnose(find_container_engine: Callable[[], str]) -> Iterator[Observation]:
    """`find_container_engine` gives its version. It is asked only where Terraform cannot run directly."""
    try:
        yield Observation(Health.OK, "platform", this_platform().terraform)
    except EnvironmentFault as error:
        yield Observation(Health.NOTE, "platform", str(error))
        yield _container_engine(find_container_engine)
        return
    yield _confinement()
    cache = Cache.from_environment()
    channel = Channel.from_environment(cache)
    # With an engine and the provider at hand, runs need neither the channel nor room to install.
    is_stocked = any(map(cache.versions, _ENGINES)) and bool(cache.versions(_AZURERM))
    trouble = Health.NOTE if is_stocked else Health.PROBLEM
    try:
        yield _room(cache)
    except OSError as error:
        remedy = "Set FAKEAZURE_CACHE to a writable folder."
        yield Observation(trouble, "cache", f"Cannot write to {cache.root}: {error.strerror}. {remedy}")
        listings = {}
    else:
        listings = _listings(channel)
        yield _reach(channel, listings[_AZURERM], trouble)
    for package in dict.fromkeys([*_ENGINES, _AZURERM, *cache.packages()]):
        yield _stock(cache, package, listings.get(package, Listing()))
    az = "cached" if AzureCli(cache).is_installed else "installed with pip when needed"
    yield Observation(Health.OK, "az", f"{az}: {AZ_VERSION}")


def _confinement() -> Observation:
    if cause := obstacle():
        remedy = "Modules that use only Azure run. Any other needs --unconfined."
        return Observation(Health.NOTE, "confining", f"Not possible here: {cause}. {remedy}")
    signals = (
        "" if landlock.version() >= landlock.SIGNALS else " Signals need Linux 6.12, and are not confined."
    )
    text = f"files, network and sockets, by Landlock {landlock.version()} and seccomp.{signals}"
    return Observation(Health.OK, "confining", text)


def _container_engine(find: Callable[[], str]) -> Observation:
    try:
        return Observation(
            Health.OK, "container", f"Engine {find()} answers. `doctor --docker` looks inside."
        )
    except EnvironmentFault as error:
        return Observation(Health.PROBLEM, "container", str(error))


def _room(cache: Cache) -> Observation:
    cache.folder.mkdir(parents=True, exist_ok=True)
    tempfile.TemporaryFile(dir=cache.folder).close()
    used = size_of(cache.folder / "tools")
    free = shutil.disk_usage(cache.folder).free
    text = f"{cache.root}: {used / 10**9:.1f} GB of tools, {free / 10**9:.1f} GB free"
    if free < _ROOM_FOR_TOOLS:
        return Observation(Health.NOTE, "cache", f"{text}. One azurerm version takes up to 0.4 GB.")
    return Observation(Health.OK, "cache", text)


def _listings(channel: Channel) -> dict[Package, Listing]:
    index = Index.of_channel(channel)
    azurerm = index.refresh(_AZURERM)
    return {_AZURERM: azurerm} | ({} if azurerm.failure else {each: index.refresh(each) for each in _ENGINES})


def _reach(channel: Channel, azurerm: Listing, trouble: Health) -> Observation:
    if not azurerm.failure and azurerm.releases:
        return Observation(Health.OK, "channel", f"{channel} answers")
    cause = azurerm.failure or f"{channel} has no azurerm for this platform."
    remedy = "Check the network and HTTPS_PROXY, or set FAKEAZURE_CHANNEL to a mirror of conda-forge."
    return Observation(trouble, "channel", f"{cause} Only cached tools can be used. {remedy}")


def _stock(cache: Cache, package: Package, listing: Listing) -> Observation:
    versions = cache.versions(package)
    if versions and package in _ENGINES:
        binary = cache.binary(package, versions[-1])
        try:
            identify(binary)
        except HarnessError as error:
            remedy = f"Delete {binary.parent}, and check that its file system lets programs run."
            return Observation(Health.PROBLEM, package.name, f"{error} {remedy}")
    text = f"cached: {', '.join(map(str, versions)) or 'none'}"
    usable = (each for each in listing.releases if package not in _ENGINES or each >= OLDEST_ENGINE)
    if offered := [] if listing.failure else sorted(usable):
        text += f"; installed when needed: {offered[0]} to {offered[-1]} ({len(offered)} in all)"
    return Observation(Health.OK if versions or offered else Health.NOTE, package.name, text)
