"""A user's own provider mirror, in either of Terraform's layouts."""

import hashlib
import os
import zipfile
import zlib
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from azure_harness.errors import BadInput
from azure_harness.terraform.configuration.model import provider_name, qualified_addresses
from azure_harness.terraform.configuration.versions import Version
from azure_harness.toolchain.cache import Cache, this_platform


@dataclass(frozen=True)
class Mirror:
    folder: Path
    cache: Cache

    def __post_init__(self) -> None:
        if not self.folder.is_dir():
            raise BadInput(f"The provider mirror {self.folder} is not a folder.")

    def packages(self, address: str) -> dict[Version, Path]:
        """Each version's executable, or its archive if there is only that."""
        platform = this_platform().terraform
        stem = f"terraform-provider-{provider_name(address)}"
        found: list[tuple[str, Path]] = []
        for qualified in reversed(qualified_addresses(address)):
            # Namespaces are case-insensitive, and people do write Azure/azapi.
            homes = [each for each in self.folder.glob("*/*/*") if self._address_of(each) == qualified]
            for home in homes:
                archives = home.glob(f"{stem}_*_{platform}.zip")
                found += [(each.name.split("_")[-3], each) for each in archives]
                programs = home.glob(f"*/{platform}/{stem}*")
                found += [(each.parts[-3], each) for each in sorted(programs, reverse=True) if each.is_file()]
        return {version: path for text, path in found if (version := Version.parse(text))}

    def binary(self, package: Path) -> Path:
        """An unpacked provider is used where it lies. An archive is unpacked once, into the cache."""
        if package.suffix != ".zip":
            if not os.access(package, os.X_OK):
                raise BadInput(f"{package} is not executable. Run `chmod +x` on it.")
            return package.absolute()
        status = package.stat()
        identity = f"{package.resolve()} {status.st_size} {status.st_mtime_ns}"
        folder = self.cache.folder / "unpacked" / hashlib.sha256(identity.encode()).hexdigest()[:16]
        return self.cache.provide(
            folder / package.stem, partial(unzip_program, package, "terraform-provider-")
        )

    def _address_of(self, folder: Path) -> str:
        return folder.relative_to(self.folder).as_posix().lower()


def unzip_program(package: Path, prefix: str, into: Path) -> Path:
    try:
        with zipfile.ZipFile(package) as archive:
            for name in archive.namelist():
                if name.startswith(prefix) and "/" not in name:
                    return Path(archive.extract(name, into))
    except (zipfile.BadZipFile, zlib.error) as error:
        raise BadInput(f"{package} is damaged: {error}.") from error
    raise BadInput(f"{package} holds no {prefix}* program.")
