"""Has Terraform fetch a provider from a registry that the user has allowed, and check its signature."""

import json
import tempfile
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

from azure_harness.configuration import Engine
from azure_harness.configuration.addresses import DEFAULT_REGISTRY
from azure_harness.configuration.hosts import AllowedHosts
from azure_harness.errors import BadInput
from azure_harness.processes import run_captured
from azure_harness.toolchain.cache import Cache
from azure_harness.toolchain.demand import Demand
from azure_harness.toolchain.failures import raise_disk_error_in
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

    def mirror_with(self, address: str, demand: Demand, engine: Path, cache: Cache) -> Mirror:
        """The cache's mirror of registries, once it holds a version that meets the demand."""
        folder = cache.folder / "registries"
        with cache.locked(folder):
            folder.mkdir(exist_ok=True)
            mirror = Mirror(folder, cache)
            if not demand.best(mirror.packages(address)):
                with tempfile.TemporaryDirectory(dir=cache.folder, prefix=".registry-") as scratch:
                    self._fetch(address, demand, engine, Path(scratch))
                    for archive in Path(scratch, "mirror").glob("*/*/*/*.zip"):
                        home = folder / archive.relative_to(Path(scratch, "mirror"))
                        home.parent.mkdir(parents=True, exist_ok=True)
                        archive.replace(home)
        return mirror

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
