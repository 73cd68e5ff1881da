"""The versions that --azurerm, --terraform and --tofu stand for, and the tools of each run."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from azure_harness.paths import typed_path
from azure_harness.runtime.environment import Settings
from azure_harness.toolchain import ToolChoice
from azure_harness.toolchain.offer import Downloads, available_versions, downloads_for


@dataclass(frozen=True)
class Release:
    tool: str
    version: str
    """Whole, or the path of the user's own engine."""

    @property
    def choice(self) -> ToolChoice:
        if self.tool == "azurerm":
            return ToolChoice(providers={"azurerm": self.version})
        return ToolChoice("tofu" if self.tool == "tofu" else "terraform", self.version)

    def __str__(self) -> str:
        return f"{self.tool} {self.version}"


def releases_of(tool: str, text: str, mirror: Path | None) -> list[Release]:
    """Oldest first, and then any binaries of the user's own."""
    items = text.split(",")
    paths = [each for each in items if os.sep in each and tool != "azurerm"]
    own = [Release(tool, str(typed_path(each.strip()))) for each in dict.fromkeys(paths)]
    for release in own:
        release.choice.wanted_engine()  # Refuses a file that is no engine.
    rest = [each for each in items if each not in paths]
    versions = available_versions(tool, ",".join(rest), mirror) if rest else []
    return [*(Release(tool, version) for version in versions), *own]


def downloads_of(releases: Sequence[Release], mirror: Path | None) -> Downloads:
    tools = dict.fromkeys(release.tool for release in releases)
    versions = {tool: [each.version for each in releases if each.tool == tool] for tool in tools}
    return downloads_for(versions, mirror)


def run_under(releases: Iterable[Release | None], settings: Settings) -> tuple[str, Settings]:
    """The name and the settings of one run."""
    chosen = list(filter(None, releases))
    for release in chosen:
        settings = replace(settings, choice=release.choice.over(settings.choice))
    return ", ".join(map(str, chosen)), settings
