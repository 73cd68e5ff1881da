"""What a Terraform command would ask of its provider."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

from azure_harness.configuration import Configuration
from azure_harness.configuration.files import module_files
from azure_harness.configuration.versions import Version
from azure_harness.confinement.policy import Policy
from azure_harness.toolchain import InstalledProvider, Tools

_AZURERM = "hashicorp/azurerm"
# 2.46.0 has no debug mode, and what 5.x caches has not been read.
_OLDEST, _TOO_NEW = (2, 65), (5,)
_DEFAULT_CONFIGURATION = re.compile(r'provider\["[^"]+"\]|[\w./-]+')  # or a bare address
_LOGGING = re.compile(r"TF_LOG(_(?!PATH$).*)?")


class Use(Enum):
    SCHEMA = auto()
    VALIDATION = auto()
    ONE_PHASE = auto()
    TWO_PHASES = auto()  # A plan and then an apply, for each of which Terraform would start a process.


_USES = {
    **dict.fromkeys(("show", "state show", "providers schema", "graph"), Use.SCHEMA),
    "validate": Use.VALIDATION,
    **dict.fromkeys(("plan", "refresh", "import"), Use.ONE_PHASE),
    **dict.fromkeys(("apply", "destroy"), Use.TWO_PHASES),
}


@dataclass(frozen=True, kw_only=True)
class Command:
    """`state_providers` are the `provider` fields of the state's resources."""

    name: str
    env: Mapping[str, str]
    configuration: Configuration
    tools: Tools
    state_providers: Collection[str]
    applies_plan: Path | None
    saves_plan: Path | None
    policy: Policy | None

    @property
    def use(self) -> Use:
        return Use.ONE_PHASE if self.applies_plan else _USES[self.name]

    def provider_to_share(self) -> InstalledProvider | None:
        """azurerm, if the command needs it and a single process can play its whole part."""
        provider = next((each for each in self.tools.providers.values() if each.address == _AZURERM), None)
        if not provider or self.name not in _USES or not self._has_one_configuration():
            return None
        version = Version.parse(provider.version)
        is_logged = any(value and _LOGGING.fullmatch(name) for name, value in self.env.items())
        return provider if version and _OLDEST <= version.numbers < _TOO_NEW and not is_logged else None

    def sources(self) -> Iterator[str]:
        for module in self.configuration.modules:
            for file in module_files(module, self.tools.engine):
                yield file.read_text(errors="replace")

    def _has_one_configuration(self) -> bool:
        configuration = self.configuration
        in_state = [each for each in self.state_providers if "azurerm" in each]
        return (
            bool(_AZURERM in configuration.providers or in_state)
            and not (configuration.uninstalled_modules or configuration.doubtful_files)
            and _AZURERM not in configuration.aliased_providers | configuration.providers_set_in_modules
            and all(_DEFAULT_CONFIGURATION.fullmatch(each) for each in in_state)
        )
