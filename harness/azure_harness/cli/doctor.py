"""`fakeazure doctor`: what is installed, what is missing, and what to do."""

import typer

from azure_harness.errors import EnvironmentFault


def doctor() -> None:
    """Say what is installed, what is missing and what to do. Exits 3 if runs could not work."""
    from azure_harness.toolchain.diagnosis import Health, diagnose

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
    from azure_harness.container.engine import connected

    with connected() as client:
        return str(client.version()["Version"])
