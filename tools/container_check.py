"""Builds the image and uses it, on the real engine that DOCKER_HOST names. Exits 1 if a check fails."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import docker

from azure_harness.errors import HarnessError
from azure_harness.runtime.container.engine import connected
from azure_harness.runtime.container.image import provide_image
from azure_harness.terraform.data_dir import copy_of
from azure_harness.text import notify

_COMMAND = [sys.executable, "-m", "azure_harness", "--docker"]
_SCENARIO = "subnet-outside-vnet"
_SECONDS = 600
_GROUP = """
provider "azurerm" {
  features {}
}
module "group" {
  source = "../modules/group"
}
"""
_MODULE = """
resource "azurerm_resource_group" "this" {
  name     = "made-in-a-container"
  location = "eastus"
}
"""

Checks = Iterator[tuple[str, bool]]


def main() -> int:
    failures = 0
    with connected() as client, tempfile.TemporaryDirectory() as folder:
        engine = client.version()["Components"][0]
        print(f"{engine['Name']} {engine['Version']}", flush=True)
        image = os.environ["FAKEAZURE_IMAGE"] = provide_image(client, notify)
        for claim, holds in _checks(client, image, _repository(Path(folder))):
            print(f"{'ok' if holds else 'FAILED':<7}{claim}", flush=True)
            failures += not holds
    return int(failures > 0)


def _repository(folder: Path) -> Path:
    for name, text in {"live": _GROUP, "modules/group": _MODULE}.items():
        (folder / name).mkdir(parents=True)
        (folder / name / "main.tf").write_text(text)
    subprocess.run(["git", "init", "--quiet", folder], check=True)
    return folder / "live"


def _checks(client: docker.DockerClient, image: str, root: Path) -> Checks:
    yield "the image's own user is not root", client.images.get(image).attrs["Config"]["User"] == "10001"
    yield "a scenario passes", _run(root, "run", _SCENARIO).returncode == 0
    os.environ["ARM_CLIENT_SECRET"] = "from-outside"
    echoed = _run(root, "exec", "sh", "-c", "cat; cat /proc/1/environ; exit 7", stdin="typed\n")
    yield "stdin and the exit status pass", (echoed.stdout[:6], echoed.returncode) == ("typed\n", 7)
    yield "no credential gets in", "PATH=" in echoed.stdout and "from-outside" not in echoed.stdout
    yield from _serving(client, root)
    left = client.containers.list(all=True, filters={"ancestor": image})
    yield "no container is left", not left


def _serving(client: docker.DockerClient, root: Path) -> Checks:
    with subprocess.Popen([*_COMMAND, "serve"], cwd=root, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            print(server.stdout.readline(), end="")
            yield "the health check passes", _is_healthy(client, root)
            applied = _run(root, "exec", "sh", "-c", "terraform init && terraform apply -auto-approve")
            yield "exec applies a module above the root to the served cloud", applied.returncode == 0
            state = copy_of(root / ".fakeazure", root / "terraform.tfstate")
            yield "the state is the user's", state.exists() and state.stat().st_uid == root.stat().st_uid
            yield "env finds the served cloud", "export HTTPS_PROXY=" in _run(root, "env").stdout
        finally:
            server.terminate()
        yield "SIGTERM ends serve cleanly", server.wait(_SECONDS) == 0


def _is_healthy(client: docker.DockerClient, root: Path) -> bool:
    """Runs the image's check itself, because Podman schedules it only under systemd."""
    for server in client.containers.list(filters={"label": f"fakeazure.serves={root.resolve()}"}):
        _, *command = server.attrs["Config"]["Healthcheck"]["Test"]
        for _ in range(5):
            if server.exec_run(command).exit_code == 0:
                return True
            time.sleep(1)
    return False


def _run(root: Path, *words: str, stdin: str = "") -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        [*_COMMAND, *words], cwd=root, input=stdin, stdout=subprocess.PIPE, text=True, timeout=_SECONDS
    )


if __name__ == "__main__":
    try:
        sys.exit(main())
    except HarnessError as error:
        notify(f"error: {error}")
        sys.exit(error.exit_status)
