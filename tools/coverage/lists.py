"""The two lists that are kept by hand."""

from functools import cache
from pathlib import Path

import yaml

HERE = Path(__file__).parent
PROJECT = HERE.parent.parent


def most_used() -> list[str]:
    return [line for line in (HERE / "most-used.txt").read_text().splitlines() if not line.startswith("#")]


@cache
def broken(set_name: str, tag: str) -> dict[str, str]:
    """Why each example cannot pass in Azure either, by name."""
    return dict(yaml.safe_load((HERE / "broken.yaml").read_text()).get(set_name, {}).get(tag, {}))
