"""Finds the image, or builds it."""

import os
import tempfile
from collections.abc import Callable

import docker
from docker.errors import ImageNotFound

from azure_harness.container.engine import chosen_network
from azure_harness.container.recipe import Recipe
from azure_harness.errors import EnvironmentFault

_LINES_OF_CAUSE = 12


def provide_image(client: docker.DockerClient, notify: Callable[[str], object]) -> str:
    if ready := os.environ.get("FAKEAZURE_IMAGE"):
        # Never pulled: a short name that is misspelt would fetch a stranger's image and give it the files.
        if not _exists(client, ready):
            raise EnvironmentFault(
                f"FAKEAZURE_IMAGE names {ready}, which the engine does not have. Pull it, or unset that."
            )
        return ready
    recipe = Recipe.from_environment()
    tag = recipe.tag
    if not _exists(client, tag):
        notify(f"Building the image {tag}. It is needed once for each version of fakeazure.")
        _build(client, recipe, tag)
    return tag


def _exists(client: docker.DockerClient, name: str) -> bool:
    try:
        client.images.get(name)
    except ImageNotFound:
        return False
    return True


def _build(client: docker.DockerClient, recipe: Recipe, tag: str) -> None:
    said = ""
    with tempfile.TemporaryFile() as context:
        recipe.write_context(context)
        context.seek(0)
        for event in client.api.build(
            fileobj=context,
            custom_context=True,
            tag=tag,
            buildargs=dict(recipe.arguments),
            network_mode=chosen_network(),
            rm=True,
            forcerm=True,
            decode=True,
        ):
            said += event.get("stream", "")
            if "error" in event:
                lines = [f"  {line}" for line in f"{said}\n{event['error']}".splitlines() if line.strip()]
                cause = "\n".join(lines[-_LINES_OF_CAUSE:])
                raise EnvironmentFault(
                    f"Cannot build the image:\n{cause}\n"
                    "With no network, set FAKEAZURE_BASE_IMAGE and FAKEAZURE_WHEELS, or FAKEAZURE_IMAGE."
                )
