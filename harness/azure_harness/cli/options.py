"""The options that commands share, and what they stand for."""

import math
import os
import shutil
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from azure_harness.confinement.allowances import Allowances
from azure_harness.errors import BadInput
from azure_harness.paths import typed_path
from azure_harness.text.escaping import for_terminal, without_colour

if TYPE_CHECKING:
    from azure_harness.staging import Settings
    from azure_harness.toolchain import ToolChoice


def _positive(seconds: float | None) -> float | None:
    if seconds is not None and not 0 < seconds < math.inf:
        raise typer.BadParameter("must be a number of seconds above 0")
    return seconds


TerraformOption = Annotated[
    str | None,
    typer.Option("--terraform", metavar="V|PATH", help="A Terraform version, or your own binary."),
]
TofuOption = Annotated[
    str | None,
    typer.Option("--tofu", metavar="V|PATH", help="Use OpenTofu: a version, or your own binary."),
]
AzurermOption = Annotated[
    str | None, typer.Option("--azurerm", metavar="V", help="A version of the azurerm provider.")
]
ProviderOption = Annotated[
    list[str] | None,
    typer.Option("--provider", metavar="NAME=V", help="A version of any provider, whatever is locked."),
]
MirrorOption = Annotated[
    Path | None,
    typer.Option(
        "--provider-mirror",
        metavar="DIR",
        exists=True,
        file_okay=False,
        resolve_path=True,
        help="Your own filesystem mirror of providers.",
    ),
]
WithOption = Annotated[
    str | None,
    typer.Option(
        "--with", metavar="az[=PATH]", help="Put the Azure CLI, or your own, on the PATH, logged in."
    ),
]
SeedOption = Annotated[
    int | None,
    typer.Option("--seed", metavar="N", help="What ids, keys and addresses derive from. 0 by default."),
]
TimeoutOption = Annotated[
    float | None,
    typer.Option("--timeout", metavar="S", callback=_positive, help="Stop a command after S seconds."),
]
WithoutRuleOption = Annotated[
    list[str] | None,
    typer.Option("--without-rule", metavar="NAME", help="Switch off one of the cloud's rules. Repeatable."),
]
CatalogOption = Annotated[
    list[Path] | None,
    typer.Option("--catalog", metavar="FILE", help="Add or override resource types. Repeatable."),
]
RoleOption = Annotated[
    list[str] | None,
    typer.Option(
        "--role", metavar="NAME", help="Hold this built-in role, or none, and not Owner. Repeatable."
    ),
]
RealTimeOption = Annotated[
    bool,
    typer.Option("--real-time", help="Take no short cuts: no warm provider, and every wait in full."),
]
JobsOption = Annotated[
    int | None,
    typer.Option(
        "--jobs", "-j", metavar="N", min=1, help="Run N at once. By default, as cores and memory allow."
    ),
]
JsonOption = Annotated[Path | None, typer.Option("--json", metavar="FILE", help="Write a JSON report.")]
JunitOption = Annotated[Path | None, typer.Option("--junit", metavar="FILE", help="Write a JUnit report.")]
HtmlOption = Annotated[
    Path | None,
    typer.Option("--html", metavar="FILE", help="Write a page that shows the cloud at each step."),
]
HarOption = Annotated[
    Path | None, typer.Option("--har", metavar="FILE", help="Write every request and answer as HAR.")
]
AllowHostOption = Annotated[
    list[str] | None,
    typer.Option(
        "--allow-host", metavar="HOST", help="Let modules and other providers reach this host. Repeatable."
    ),
]
PassEnvOption = Annotated[
    list[str] | None,
    typer.Option("--pass-env", metavar="NAME", help="Let the module see this variable. Repeatable."),
]
AllowReadOption = Annotated[
    list[Path] | None,
    typer.Option("--allow-read", metavar="PATH", help="Let the module read this file or folder. Repeatable."),
]
UnconfinedOption = Annotated[
    bool, typer.Option("--unconfined", help="Let the module use your files, variables and network.")
]
VarOption = Annotated[
    list[str] | None, typer.Option("--var", metavar="NAME=VALUE", help="Set a variable. Repeatable.")
]
VarFileOption = Annotated[
    list[Path] | None, typer.Option("--var-file", metavar="FILE", help="A file of variables. Repeatable.")
]
GivenOption = Annotated[
    list[str] | None,
    typer.Option(
        "--given",
        metavar="PATH",
        help="What must already exist: a Terraform module or file, an ARM template, "
        "a YAML or JSON list of resources, or a saved cloud. Repeatable.",
    ),
]
FreshOption = Annotated[bool, typer.Option("--fresh", help="Start over with an empty cloud.")]


def tool_choice(
    terraform: str | None,
    tofu: str | None,
    azurerm: str | None,
    mirror: Path | None,
    extra: str | None,
    hosts: list[str] | None,
    allowances: Allowances,
    providers: list[str] | None,
) -> "ToolChoice":
    from azure_harness.configuration.hosts import AllowedHosts
    from azure_harness.toolchain import ToolChoice
    from azure_harness.toolchain.choice import chosen_providers

    if terraform and tofu:
        raise BadInput("Give --terraform or --tofu, not both.")
    version = terraform or tofu
    if version and os.sep in version:
        version = str(typed_path(version))
    return ToolChoice(
        engine="tofu" if tofu else "terraform" if terraform else None,
        version=version,
        providers=chosen_providers([*([f"azurerm={azurerm}"] if azurerm else []), *(providers or ())]),
        mirror=mirror,
        az=None if extra is None else _wanted_az(extra),
        hosts=AllowedHosts(tuple(hosts or ())).patterns,
        allowances=allowances,
    )


def settings(
    choice: "ToolChoice",
    seed: int | None,
    timeout: float | None,
    without_rule: list[str] | None,
    real_time: bool,
    catalog: list[Path] | None,
    role: list[str] | None = None,
) -> "Settings":
    from azure_harness.staging import Settings

    return Settings(
        choice, seed or 0, timeout, without_rule or (), real_time, role or (), catalog_files(catalog)
    )


def catalog_files(paths: list[Path] | None) -> tuple[str, ...]:
    """Checked now, so that a fault is told once and before anything starts."""
    if not paths:
        return ()
    from fake_azure import CatalogError, Cloud

    try:
        Cloud(catalogs=paths)
    except CatalogError as error:
        raise BadInput(str(error)) from None
    return tuple(str(path.resolve()) for path in paths)


def _wanted_az(extra: str) -> str:
    from azure_harness.toolchain import AZ_VERSION

    name, has_path, path = extra.partition("=")
    if name != "az":
        raise BadInput(f'--with takes az or az=PATH, not "{extra}".')
    if not has_path:
        return AZ_VERSION
    if not (program := shutil.which(typed_path(path))):
        raise BadInput(f'--with az: "{path}" is not an executable file.')
    return str(program)


def notify(message: str) -> None:
    """Speak on stderr, which leaves stdout to the command's own output."""
    print(for_terminal(f"fakeazure: {without_colour(message)}"), file=sys.stderr, flush=True)
