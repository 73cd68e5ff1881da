"""The scenarios that ship, and what a list shows of each. It needs neither the format nor the cloud."""

from dataclasses import dataclass
from pathlib import Path

import yaml

FILE_NAME = "scenario.yaml"


@dataclass(frozen=True)
class Summary:
    title: str
    tags: list[str]
    variants: list[str]
    lab_title: str | None


def shipped_scenarios() -> dict[str, Path]:
    """The folder of each shipped scenario, by name."""
    package = Path(__file__).resolve().parents[2]
    in_wheel, in_checkout = package / "scenarios", package.parent.parent / "scenarios"
    home = in_wheel if in_wheel.is_dir() else in_checkout
    return {file.parent.name: file.parent for file in sorted(home.glob(f"*/{FILE_NAME}"))}


def summary_of(folder: Path) -> Summary:
    """Checks nothing, which is what makes it quick. The tests have checked what ships."""
    all_as_text = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    keys = yaml.load((folder / FILE_NAME).read_bytes(), all_as_text)
    lab_title = keys["lab"].get("title", keys["title"]) if "lab" in keys else None
    return Summary(keys["title"], keys.get("tags", []), list(keys.get("variants", ())), lab_title)


def shipped_labs() -> dict[str, str]:
    """The title of each, by name."""
    titles = {name: summary_of(folder).lab_title for name, folder in shipped_scenarios().items()}
    return {name: title for name, title in titles.items() if title}
