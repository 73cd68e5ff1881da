"""The options that the experiments share."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from azure_harness.experiments.lineup import Release

SubjectArgument = Annotated[
    str,
    typer.Argument(metavar="SCENARIO|DIR", help="NAME, NAME:VARIANT, a scenario's path, or a root module."),
]
AzurermVersions = Annotated[
    list[str] | None,
    typer.Option("--azurerm", metavar="VERSIONS", help="Lists and ranges, as in 2,3,4 or 2.46.0..4.74.0."),
]
TerraformVersions = Annotated[
    list[str] | None, typer.Option("--terraform", metavar="VERSIONS", help="The same for Terraform.")
]
TofuVersions = Annotated[
    list[str] | None, typer.Option("--tofu", metavar="VERSIONS", help="The same for OpenTofu.")
]
FreshOption = Annotated[bool, typer.Option("--fresh", help="Do not resume an interrupted experiment.")]
HtmlOption = Annotated[
    Path | None, typer.Option("--html", metavar="FILE", help="Write the result as a page.")
]


def releases(
    azurerm: list[str] | None, terraform: list[str] | None, tofu: list[str] | None, mirror: Path | None
) -> list[list["Release"]]:
    """For each of the three options in turn. One that is repeated adds to its list."""
    from azure_harness.experiments.lineup import releases_of

    texts = {"azurerm": azurerm, "terraform": terraform, "tofu": tofu}
    return [releases_of(tool, ",".join(each), mirror) if each else [] for tool, each in texts.items()]
