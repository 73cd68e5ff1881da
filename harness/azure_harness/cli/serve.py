"""`fakeazure serve`: this folder's cloud, running until it is stopped."""

import signal
from ipaddress import ip_address
from pathlib import Path
from typing import Annotated

import typer

from azure_harness.cli import options, start_up
from azure_harness.cli.signals import until_told_to_stop
from azure_harness.confinement.allowances import Allowances
from azure_harness.errors import BadInput
from azure_harness.text.escaping import for_terminal

_PortOption = Annotated[
    int, typer.Option("--port", metavar="N", min=0, max=65535, help="The port. 0 takes a free one.")
]


def _address(text: str) -> str:
    try:
        return "127.0.0.1" if text == "localhost" else str(ip_address(text))
    except ValueError:
        raise typer.BadParameter(f"'{text}' is not an IP address, such as 0.0.0.0.") from None


_HostOption = Annotated[
    str,
    typer.Option(
        "--host", metavar="ADDRESS", callback=_address, help="Listen here too. 0.0.0.0 is every address."
    ),
]
_CloudOption = Annotated[
    Path | None, typer.Option("--cloud", metavar="FILE", help="Keep the cloud in this file between runs.")
]


def serve(
    host: _HostOption = "127.0.0.1",
    port: _PortOption = 0,
    cloud: _CloudOption = None,
    fresh: options.FreshOption = False,
    terraform: options.TerraformOption = None,
    tofu: options.TofuOption = None,
    azurerm: options.AzurermOption = None,
    provider: options.ProviderOption = None,
    provider_mirror: options.MirrorOption = None,
    extra: options.WithOption = None,
    allow_host: options.AllowHostOption = None,
    allow_read: options.AllowReadOption = None,
    pass_env: options.PassEnvOption = None,
    unconfined: options.UnconfinedOption = False,
    seed: options.SeedOption = None,
    without_rule: options.WithoutRuleOption = None,
    catalog: options.CatalogOption = None,
    real_time: options.RealTimeOption = False,
) -> None:
    """Keep this folder's cloud running, for shells that `fakeazure env` points at it."""
    from azure_harness.dashboard import mount_dashboard
    from azure_harness.labs.folder import LabFolder
    from azure_harness.labs.shell import lab_settings
    from azure_harness.sandbox.folder import CloudOptions
    from azure_harness.sandbox.serving import serving
    from azure_harness.terraform.launch import require_available
    from fake_azure.transport.gate import chosen_secret, is_loopback

    if not is_loopback(host):
        try:
            chosen_secret()
        except ValueError as error:
            raise BadInput(str(error)) from None
    allowances = Allowances.given(pass_env, allow_read, unconfined)
    choice = options.tool_choice(
        terraform, tofu, azurerm, provider_mirror, extra, allow_host, allowances, provider
    )
    require_available(choice, options.notify)
    cloud_options = CloudOptions(
        fresh, seed, tuple(without_rule or ()), real_time, catalogs=options.catalog_files(catalog)
    )
    if lab := LabFolder.around(Path.cwd()):
        cloud_options, choice = lab_settings(lab, cloud_options, choice)
        if cloud:
            raise BadInput("A lab keeps its own cloud. Leave out --cloud.")
    project = lab.root if lab else Path.cwd()
    with serving(
        project, cloud_options, choice, options.notify, host=host, port=port, cloud_file=cloud
    ) as sandbox:
        dashboard = mount_dashboard(sandbox)
        start_up.collect_garbage_as_usual()
        if not is_loopback(host):
            options.notify(
                f"Listening on {host}, so every client needs this server's secret. "
                "It is the password in the address below, and `fakeazure env` passes it on."
            )
        with until_told_to_stop():  # which is how a server ends, so it is no failure
            print(for_terminal(f"Serving the cloud in {cloud or sandbox.home} at {sandbox.server.url}"))
            print(f"Watch it at {dashboard}")
            print('Point a shell at it with: eval "$(fakeazure env)"', flush=True)
            while True:
                signal.pause()
