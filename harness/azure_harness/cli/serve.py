"""`fakeazure serve`: this folder's cloud, running until it is stopped."""

import signal
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from azure_harness.cli import options

PortOption = Annotated[
    int, typer.Option("--port", metavar="N", min=0, max=65535, help="The loopback port. 0 takes a free one.")
]


def serve(
    port: PortOption = 0,
    fresh: options.FreshOption = False,
    terraform: options.TerraformOption = None,
    tofu: options.TofuOption = None,
    azurerm: options.AzurermOption = None,
    provider_mirror: options.MirrorOption = None,
    extra: options.WithOption = None,
    seed: options.SeedOption = None,
    without_rule: options.WithoutRuleOption = None,
    real_time: options.RealTimeOption = False,
) -> None:
    """Keep this folder's cloud running, for shells that `fakeazure env` points at it."""
    from azure_harness.sandbox.folder import CloudOptions
    from azure_harness.sandbox.serving import serving
    from azure_harness.terraform.launch import require_available

    choice = options.tool_choice(terraform, tofu, azurerm, provider_mirror, extra)
    require_available(choice, options.notify)
    cloud_options = CloudOptions(fresh, seed, tuple(without_rule or ()), real_time)
    with serving(Path.cwd(), cloud_options, choice, options.notify, port) as sandbox:
        # Being told to stop is how a server ends, so it is no failure.
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, signal.default_int_handler)
        with suppress(KeyboardInterrupt):
            print(f"Serving the cloud in {sandbox.home} at {sandbox.server.url}")
            print('Point a shell at it with: eval "$(fakeazure env)"', flush=True)
            while True:
                signal.pause()
