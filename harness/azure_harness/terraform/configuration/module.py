"""One module's declarations, with its override files applied."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from azure_harness.terraform.configuration.model import Backend
from azure_harness.terraform.configuration.syntax import Block, Scalar

_RESOURCES = ("resource", "data", "ephemeral", "action")
_AZURE_PROVIDERS = {"azurerm", "azuread", "azapi"}


@dataclass
class Module:
    required_versions: list[Scalar] = field(default_factory=list)
    required_providers: dict[str, dict[str, Scalar]] = field(default_factory=dict)
    backend: Backend | None = None
    encryption: list[Block] = field(default_factory=list)
    body: Block = field(default_factory=Block)
    _azure_backend: tuple[Block, ...] = ()

    def add(self, file: Block, *, overrides: bool) -> None:
        settings = file.children("terraform")
        versions = [version for block in settings if (version := block.scalar("required_version"))]
        self.required_versions = versions if overrides and versions else self.required_versions + versions
        for block in settings:
            self._add_settings(block)
        for block in file.blocks:
            if overrides and (original := self._original_of(block)):
                original.attributes = original.attributes | block.attributes
                original.blocks = original.blocks + block.blocks
            else:
                self.body.blocks.append(replace(block))  # A copy, because outlines are cached.

    def calls(self) -> Iterator[tuple[str, str | None]]:
        """The name and the source of each module that this one calls. None if variables decide the source."""
        for block in self.body.children("module"):
            source = block.scalar("source")
            text = source.text if source and not source.is_reference and "${" not in source.text else None
            yield from ((name, text) for name in block.labels[:1])

    def provider_uses(self) -> Iterator[tuple[str, Scalar | None]]:
        """The local name of every provider used or declared, with any constraint written there."""
        for name, entry in self.required_providers.items():
            yield name, entry.get("version")
        for block in self.body.children("provider"):
            yield from ((name, block.scalar("version")) for name in block.labels[:1])
        for block in (*self.body.children(*_RESOURCES, "import"), *self._scoped_data()):
            if name := self._provider_of(block):
                yield name, None

    def provisioners(self) -> Iterator[str]:
        for block in self.body.children("resource", "removed"):
            yield from (name for each in block.children("provisioner") for name in each.labels)

    def data_sources(self) -> Iterator[str]:
        for block in (*self.body.children("data"), *self._scoped_data()):
            yield " ".join(filter(None, [*block.labels[:1], block.text("backend")]))

    def configured_providers(self) -> list[str]:
        return [block.labels[0] for block in self.body.children("provider") if block.labels]

    def aliased_providers(self) -> list[str]:
        blocks = self.body.children("provider")
        return [block.labels[0] for block in blocks if block.labels and block.scalar("alias")]

    def cloud_settings(self) -> Iterator[tuple[str, Scalar]]:
        blocks = [each for each in self.body.children("provider") if _AZURE_PROVIDERS & {*each.labels}]
        for block in (*blocks, *self._azure_backend):
            for name in ("environment", "metadata_host"):
                if (value := block.scalar(name)) and not value.is_reference:
                    yield name, value

    def _scoped_data(self) -> list[Block]:
        return [data for check in self.body.children("check") for data in check.children("data")]

    def _add_settings(self, settings: Block) -> None:
        self.encryption += settings.children("encryption")
        for block in settings.children("required_providers"):
            for name, entry in block.attributes.items():
                self.required_providers[name] = entry if isinstance(entry, dict) else {"version": entry}
        for block in settings.children("backend", "cloud"):
            scalars = {name: each for name, each in block.attributes.items() if isinstance(each, Scalar)}
            literals = {name: each.value for name, each in scalars.items() if not each.is_reference}
            self.backend = Backend(block.labels[0] if block.labels else block.type, literals)
            self._azure_backend = (block,) if self.backend.type == "azurerm" else ()

    def _original_of(self, override: Block) -> Block | None:
        for block in self.body.children(override.type):
            same_alias = block.type != "provider" or block.text("alias") == override.text("alias")
            if block.labels == override.labels and same_alias:
                return block
        return None

    def _provider_of(self, block: Block) -> str:
        if named := block.text("provider"):
            return re.split(r"[.\[]", named)[0]
        if block.type != "import":
            return block.labels[0].partition("_")[0] if block.labels else ""
        # An import needs a provider of its own only when Terraform is to generate the resource's block.
        target = tuple(re.split(r"[.\[]", block.text("to"))[:2])
        declared = any(resource.labels == target for resource in self.body.children("resource"))
        return "" if declared or target[0] == "module" else target[0].partition("_")[0]
