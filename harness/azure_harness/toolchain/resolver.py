"""Turns a configuration and a choice into tools that are ready to run."""

from collections.abc import Callable, Iterable
from pathlib import Path

from azure_harness.configuration import Configuration, provider_address, read_configuration
from azure_harness.configuration.addresses import BUILT_IN, provider_name
from azure_harness.configuration.versions import Prefix, Version
from azure_harness.toolchain.azure_cli import AzureCli
from azure_harness.toolchain.cache import Cache, Package
from azure_harness.toolchain.channel import Channel
from azure_harness.toolchain.choice import ToolChoice
from azure_harness.toolchain.demand import Demand
from azure_harness.toolchain.engine import OLDEST_ENGINE, check_syntax, identify
from azure_harness.toolchain.installer import Installer
from azure_harness.toolchain.mirror import Mirror
from azure_harness.toolchain.tools import InstalledProvider, Tools


class Toolchain:
    """Safe to share between threads. FAKEAZURE_CACHE and FAKEAZURE_CHANNEL are read when it is made."""

    def __init__(self, notify: Callable[[str], object] = lambda _: None) -> None:
        self._cache = Cache.from_environment()
        self._installer = Installer(Channel.from_environment(self._cache), notify)
        # Remembered so that a version does not change between two commands of one run.
        self._obtained: dict[tuple[Package, Prefix | None, frozenset[str]], Version] = {}
        self._stand_ins: set[str] = set()

    def resolve(
        self, configuration: Configuration, choice: ToolChoice, state_providers: Iterable[str] = ()
    ) -> Tools:
        """Installs what is missing.

        `state_providers` are the `provider` fields of a state's resources, or plain addresses. Terraform
        needs them even when the configuration no longer does.
        """
        own = identify(path) if (path := choice.own_binary()) else None
        engine = own.engine if own else choice.engine or configuration.engine
        if engine != configuration.engine:
            configuration = read_configuration(configuration.root, configuration.data_dir, engine)
        wanted = Prefix(own.version.numbers) if own else choice.wanted_engine()
        demand = Demand(engine, wanted, configuration.engine_constraints, OLDEST_ENGINE)
        demands = _provider_demands(configuration, choice, state_providers)
        for each in (demand, *demands.values()):
            each.check_consistent()
        mirror = Mirror(Path(choice.mirror).expanduser(), self._cache) if choice.mirror else None

        if own:
            version, binary = own.version, own.binary
        else:
            version, binary = self._from_channel(Package.of_engine(engine), demand)
        check_syntax(binary, configuration)
        providers: dict[str, InstalledProvider] = {}
        for address, each in demands.items():
            key = address if each.name in providers else each.name
            providers[key] = self._provider(address, each, mirror)
        return Tools(engine, str(version), binary, providers)

    def az(self, wanted: str) -> list[str]:
        """The command that runs az, which is installed if it is missing."""
        return AzureCli(self._cache).command(wanted, self._installer.notify)

    def _provider(self, address: str, demand: Demand, mirror: Mirror | None) -> InstalledProvider:
        mirrored = mirror.packages(address) if mirror else {}
        if mirror and (version := demand.best(mirrored)):
            binary = mirror.binary(mirrored[version])
        else:
            version, binary = self._from_channel(Package.of_provider(demand.name), demand, mirrored)
            self._admit_stand_in(address)
        return InstalledProvider(demand.name, str(version), binary, address)

    def _admit_stand_in(self, address: str) -> None:
        """The channel knows a provider by its type alone, so it cannot tell a fork from the original."""
        if not address.startswith("hashicorp/") and address not in self._stand_ins:
            self._stand_ins.add(address)
            channel, name = self._installer.channel, provider_name(address)
            self._installer.notify(f"Using {channel}'s {name} for {address}. --provider-mirror overrides it.")

    def _from_channel(
        self, package: Package, demand: Demand, mirrored: Iterable[Version] = ()
    ) -> tuple[Version, Path]:
        key = package, demand.wanted, frozenset(each.text for each in demand.requirements)
        if key not in self._obtained:
            self._obtained.setdefault(key, self._installer.obtain(package, demand, list(mirrored)))
        return self._obtained[key], self._cache.binary(package, self._obtained[key])


def _provider_demands(
    configuration: Configuration, choice: ToolChoice, state_providers: Iterable[str]
) -> dict[str, Demand]:
    addresses = {*configuration.providers, *filter(None, map(provider_address, state_providers))}
    # A chosen provider counts even if nothing uses it yet, so that a wrong version is never passed over.
    unused = choice.providers.keys() - map(provider_name, addresses)
    addresses.update(filter(None, map(provider_address, unused)))
    return {
        address: Demand(
            provider_name(address), choice.wanted_provider(address), configuration.providers.get(address, ())
        )
        for address in sorted(addresses - {BUILT_IN}, key=lambda each: (provider_name(each), each))
    }
