"""Has Terraform fetch a provider from a registry that the user has allowed, and check its signature."""

import json
import tempfile
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

from azure_harness.errors import BadInput
from azure_harness.runtime.processes import run_captured
from azure_harness.terraform.configuration import Engine
from azure_harness.terraform.configuration.hosts import AllowedHosts
from azure_harness.terraform.configuration.model import DEFAULT_REGISTRY
from azure_harness.terraform.configuration.versions import Version
from azure_harness.text import Notify
from azure_harness.toolchain.cache import Cache, Package
from azure_harness.toolchain.channel import Release
from azure_harness.toolchain.demand import Demand
from azure_harness.toolchain.failures import Unreachable, raise_disk_error_in
from azure_harness.toolchain.index import Index
from azure_harness.toolchain.mirror import Mirror

_SECONDS = 1800


def registry_of(address: str, engine: Engine) -> str:
    return address.split("/")[0].partition(":")[0] if address.count("/") == 2 else DEFAULT_REGISTRY[engine]


@dataclass(frozen=True)
class Registries:
    """`env` is a child's, so that only allowed hosts answer. `advise` names any other that was asked for."""

    allowed: AllowedHosts
    env: Mapping[str, str]
    advise: Callable[[], str]

    def mirror_with(self, address: str, demand: Demand, engine: Path, cache: Cache, notify: Notify) -> Mirror:
        """The cache's mirror of registries, once it holds the version that Terraform would choose."""
        folder = cache.folder / "registries"
        with cache.locked(folder):
            folder.mkdir(exist_ok=True)
            mirror = Mirror(folder, cache)
            at_hand = demand.best(mirror.packages(address))
            if at_hand and (demand.wanted or demand.exact):
                return mirror

            def fetch(_: Package) -> dict[Version, Release]:
                try:
                    self._fetch_into(mirror, address, demand, engine)
                except BadInput as error:
                    if not at_hand:
                        raise
                    raise Unreachable(str(error)) from error
                return {}

            # Terraform tells the newest version only by fetching it, so the index keeps just when it did.
            asked = " ".join([address, *sorted(each.text for each in demand.requirements)])
            index, package = Index(cache, f"{asked} {demand.wanted}", fetch), Package.of_provider(demand.name)
            if not (listing := index.cached(package)).is_fresh or not at_hand:
                listing = index.refresh(package)
            if listing.failure:
                notify(
                    f"Using {demand.name} {at_hand}, but Terraform may choose a newer one. {listing.failure}"
                )
        return mirror

    def _fetch_into(self, mirror: Mirror, address: str, demand: Demand, engine: Path) -> None:
        with tempfile.TemporaryDirectory(dir=mirror.cache.folder, prefix=".registry-") as scratch:
            self._fetch(address, demand, engine, Path(scratch))
            for archive in Path(scratch, "mirror").glob("*/*/*/*.zip"):
                home = mirror.folder / archive.relative_to(Path(scratch, "mirror"))
                home.parent.mkdir(parents=True, exist_ok=True)
                if not home.exists():  # A new copy would be unpacked again.
                    archive.replace(home)

    def _fetch(self, address: str, demand: Demand, engine: Path, scratch: Path) -> None:
        clauses = [each.text for each in demand.requirements if each.text.strip()]
        if wanted := demand.wanted:
            clauses.append(f"= {wanted}" if wanted.is_exact else f"~> {wanted}.0")
        provider = {"source": address, "version": ", ".join(clauses) or ">= 0.0.0"}
        module = {"terraform": {"required_providers": {demand.name: provider}}}
        (scratch / "main.tf.json").write_text(json.dumps(module))
        (scratch / "cli.tfrc").touch()
        env = {name: value for name, value in self.env.items() if not name.startswith("TF_CLI_ARGS")}
        env |= {"TF_DATA_DIR": str(scratch / "data"), "TF_CLI_CONFIG_FILE": str(scratch / "cli.tfrc")}
        argv = [str(engine), "providers", "mirror", "-no-color", "mirror"]
        outcome = run_captured(argv, cwd=scratch, env=env, timeout=_SECONDS)
        if not outcome.succeeded:
            raise_disk_error_in(" ".join(outcome.output.split()))
            cause = self.advise() or " ".join(outcome.output.partition("Error: ")[2].split())
            raise BadInput(f"Cannot fetch {address} from its registry. {cause}")
