"""The tools for one configuration, and the CLI configuration that leads Terraform to them."""

import hashlib
import json
import shutil
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from azure_harness.terraform.configuration import Engine
from azure_harness.terraform.configuration.model import qualified_addresses
from azure_harness.toolchain.cache import this_platform

_CLI_CONFIG = """\
disable_checkpoint = true

provider_installation {{
  filesystem_mirror {{
    path = {path}
  }}
}}
"""


@dataclass(frozen=True)
class InstalledProvider:
    name: str
    version: str
    binary: Path
    address: str

    @property
    def file_name(self) -> str:
        """What Terraform expects the program to be called."""
        return f"terraform-provider-{self.name}_v{self.version}"


@dataclass(frozen=True)
class Tools:
    engine: Engine
    version: str
    binary: Path
    providers: Mapping[str, InstalledProvider] = field(hash=False)

    def describe(self) -> str:
        providers = [f"{name} {provider.version}" for name, provider in self.providers.items()]
        return ", ".join([f"{self.engine} {self.version}", *providers])

    def write_cli_config(self, folder: Path) -> Path:
        """Returns a file for TF_CLI_CONFIG_FILE under which `init` finds these providers and no others.

        Each set of providers has a mirror of its own in `folder`, so calls may repeat or overlap, and
        the links that an earlier `init` made stay good.
        """
        digest = hashlib.sha256(repr(list(self.providers.values())).encode()).hexdigest()[:12]
        home = folder.absolute() / f"providers-{digest}"
        if not home.exists():
            with _landing(home) as draft:
                (draft / "mirror").mkdir()
                for provider in self.providers.values():
                    _link(provider, draft / "mirror")
                path = json.dumps(str(home / "mirror"), ensure_ascii=False)
                (draft / "cli.tfrc").write_text(_CLI_CONFIG.format(path=path), encoding="utf-8")
        return home / "cli.tfrc"


def _link(provider: InstalledProvider, mirror: Path) -> None:
    for address in qualified_addresses(provider.address):
        package = mirror / address / provider.version / this_platform().terraform
        package.mkdir(parents=True)
        (package / provider.file_name).symlink_to(provider.binary)


@contextmanager
def _landing(folder: Path) -> Iterator[Path]:
    """Yields a draft that becomes `folder` in one step, unless somebody else's got there first."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    draft = Path(tempfile.mkdtemp(dir=folder.parent, prefix=".draft-"))
    try:
        yield draft
        draft.rename(folder)
    except OSError:
        if not folder.exists():
            raise
    finally:
        shutil.rmtree(draft, ignore_errors=True)
