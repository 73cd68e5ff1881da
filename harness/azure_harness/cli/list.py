"""`fakeazure list`"""

from collections.abc import Iterable
from typing import Annotated

import typer

from azure_harness.text import did_you_mean, notify

_ErrorOption = Annotated[
    str | None,
    typer.Option("--error", metavar="CODE", help="Only those that show this error code of Azure's."),
]
_TagOption = Annotated[
    list[str] | None, typer.Option("--tag", metavar="TAG", help="Only those with this tag. Repeatable.")
]


def list_scenarios(error: _ErrorOption = None, tag: _TagOption = None) -> None:
    """List the scenarios that ship."""
    from azure_harness.workflows.scenario.shipped import shipped_scenarios, summary_of

    folders = shipped_scenarios()
    found = {name: summary_of(folder) for name, folder in folders.items()}
    if error is not None:
        from azure_harness.workflows.scenario.library import error_codes
        from azure_harness.workflows.scenario.loading import load_runs

        codes = {name: error_codes(load_runs(folder)) for name, folder in folders.items()}
        found = {name: found[name] for name in _having(error, codes, "error code")}
    for wanted in tag or ():
        tags = {name: set(summary.tags) for name, summary in found.items()}
        found = {name: found[name] for name in _having(wanted, tags, "tag")}
    width = max(map(len, found), default=0)
    for name, summary in found.items():
        variants = ", ".join(summary.variants)
        print(f"{name:<{width}}  {summary.title}" + (f" (variants: {variants})" if variants else ""))


def _having(wanted: str, words: dict[str, set[str]], kind: str) -> Iterable[str]:
    """The scenarios that have the word, in any case. Finding none is no failure, and is said."""
    names = [name for name, own in words.items() if wanted.lower() in map(str.lower, own)]
    if words and not names:
        notify(
            f"No scenario matches the {kind} '{wanted}'.{did_you_mean(wanted, set().union(*words.values()))}"
        )
    return names
