"""`fakeazure cache` and `fakeazure doctor`: what is installed, what is missing, and how to win room back."""

import re
import time
from typing import Annotated

import typer

from azure_harness.errors import BadInput, EnvironmentFault
from azure_harness.text import counted, did_you_mean

app = typer.Typer(help="List the cached tools, or prune them.")

_UNITS = {"minute": 60, "hour": 3600, "day": 86400, "week": 604800}


@app.command("list")
def list_cache() -> None:
    """Show each cached tool, its size and its last use."""
    from azure_harness.toolchain.cache import Cache
    from azure_harness.toolchain.offer import size_in_words
    from azure_harness.toolchain.stock import items_in, size_of

    cache = Cache.from_environment()
    sizes = {item: size_of(item.folder) for item in items_in(cache)}
    width = max((len(str(item)) for item in sizes), default=0)
    for item, size in sizes.items():
        use = "in use" if item.is_in_use else f"last used {_ago(time.time() - item.last_used)}"
        typer.echo(f"{item!s:<{width}}  {size_in_words(size):>7}  {use}")
    typer.echo(f"{counted(len(sizes), 'tool')}, {size_in_words(sum(sizes.values()))}, in {cache.root}")


@app.command()
def prune(
    tool: Annotated[
        str | None, typer.Argument(metavar="[TOOL]", help="terraform, tofu, az, or a provider's name.")
    ] = None,
    versions: Annotated[
        str | None, typer.Argument(metavar="[VERSIONS]", help="Versions and ranges, as in 2,3.0.1..3.61.")
    ] = None,
    older_than: Annotated[
        str | None,
        typer.Option(
            "--older-than", metavar="AGE", help="Only what is unused for this long: 12h, 30d or 8w."
        ),
    ] = None,
    everything: Annotated[bool, typer.Option("--all", help="Every tool.")] = False,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Say what would go, and remove nothing.")
    ] = False,
) -> None:
    """Remove cached tools. One that a run is using stays."""
    from azure_harness.terraform.configuration.versions import parse_versions
    from azure_harness.toolchain.cache import Cache
    from azure_harness.toolchain.offer import size_in_words
    from azure_harness.toolchain.stock import Selection, clear_leftovers, items_in, size_of

    if everything == (tool is not None or older_than is not None):
        raise BadInput("Say what to prune: a TOOL, --older-than AGE or both, or else --all alone.")
    selection = Selection(
        tool,
        () if versions is None else parse_versions(tool or "", versions),
        None if older_than is None else _seconds(older_than),
    )
    cache, freed = Cache.from_environment(), []
    items = items_in(cache)
    if tool is not None and tool not in (tools := {item.tool for item in items}):
        typer.echo(f"No version of '{tool}' is cached.{did_you_mean(tool, tools)}")
    for item in filter(selection.picks, items):
        size = size_of(item.folder)
        if not item.is_in_use if dry_run else cache.remove(item.folder):
            freed.append(size)
            typer.echo(f"{'Would remove' if dry_run else 'Removed'} {item}, {size_in_words(size)}")
        else:
            typer.echo(f"Kept {item}, which is in use")
    if not dry_run:
        clear_leftovers(cache)
    total = f"{size_in_words(sum(freed))} in {counted(len(freed), 'tool')}"
    typer.echo(f"{'Would free' if dry_run else 'Freed'} {total}.")


def _seconds(age: str) -> int:
    found = re.fullmatch(r"(\d{1,9})([hdw])", age.strip())
    if not found:
        raise BadInput(f'--older-than takes hours, days or weeks, as in 12h, 30d or 8w, not "{age}".')
    return int(found[1]) * next(seconds for unit, seconds in _UNITS.items() if unit[0] == found[2])


def _ago(seconds: float) -> str:
    for unit in ("day", "hour", "minute"):
        if seconds >= _UNITS[unit]:
            return f"{counted(int(seconds // _UNITS[unit]), unit)} ago"
    return "just now"


def doctor() -> None:
    """Say what is installed, what is missing and what to do. Exits 3 if runs could not work."""
    from azure_harness.workflows.doctor import Health, diagnose

    colours = {Health.OK: "green", Health.NOTE: "yellow", Health.PROBLEM: "red"}
    problems, subjects = [], set()
    for observation in diagnose(_container_engine_version):
        mark = typer.style(f"{observation.health:<8}", fg=colours[observation.health])
        typer.echo(f"{mark} {observation.subject:<10} {observation.text}")
        subjects.add(observation.subject)
        if observation.health is Health.PROBLEM:
            problems.append(observation.subject)
    if problems:
        raise EnvironmentFault(f"Runs cannot work until this is put right: {', '.join(problems)}.")
    typer.echo("\nReady to run, with --docker." if "container" in subjects else "\nReady to run.")


def _container_engine_version() -> str:
    from azure_harness.runtime.container.engine import connected

    with connected() as client:
        return str(client.version()["Version"])
