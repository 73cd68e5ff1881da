"""`fakeazure rules`: for those who write rules of their own."""

from pathlib import Path
from typing import Annotated

import typer

from azure_harness.errors import BadInput, as_bad_input
from azure_harness.text import counted, listed, one_line

app = typer.Typer(help="Test your own rules.")


@app.command("test")
def run_examples(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="Catalog files, read together.")],
) -> None:
    """Run each rule's examples, each on a cloud of its own."""
    from fake_azure import CatalogError, run_rule_examples

    with as_bad_input(CatalogError):
        results = run_rule_examples(*files)
    if not results:
        raise BadInput(f"There are no rules in {listed(map(str, files))}.")
    for result in results:
        typer.echo(f"{'FAILED' if result.problems else 'passed'}  {result.rule}")
        for problem in result.problems:
            typer.echo(f"        - {one_line(problem)}")
    failed = sum(bool(result.problems) for result in results)
    typer.echo(f"{counted(len(results), 'rule')}: {len(results) - failed} passed, {failed} failed")
    raise typer.Exit(1 if failed else 0)
