"""A long-lived cloud, and how another shell finds it."""

import os
import time
import uuid
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import asdict
from pathlib import Path

import platformdirs

from azure_harness.errors import BadInput
from azure_harness.paths import real_path
from azure_harness.sandbox.control import Channel, Message, ask, is_answering
from azure_harness.sandbox.environment import Environment
from azure_harness.sandbox.folder import NAME, CloudFolder, CloudOptions
from azure_harness.sandbox.host import Host, Notify
from azure_harness.sandbox.sandbox import Sandbox
from azure_harness.toolchain import ToolChoice

_SECONDS_TO_START = 3  # so that `fakeazure serve & eval "$(fakeazure env)"` works


@contextmanager
def serving(
    project: Path,
    options: CloudOptions,
    choice: ToolChoice,
    notify: Notify,
    *,
    host: str,
    port: int,
    cloud_file: Path | None,
) -> Iterator[Sandbox]:
    folder = CloudFolder(project, cloud_file)
    folder.prepare()
    with folder.claim() as is_ours, ExitStack() as stack:
        if not is_ours:
            raise BadInput(
                f"Another fakeazure is running the cloud in {folder.path}. Use it, or stop it first."
            )
        stack.enter_context(folder.sole_use_of_cloud())
        sandbox = Host(folder, options, choice, notify, host, port).sandbox

        def welcome_shell(channel: Channel, _request: Message) -> None:
            channel.send(**asdict(sandbox.environment_for(uuid.uuid4().hex)))

        sandbox.handlers["shell"] = welcome_shell
        with sandbox, _listed(folder.path):
            yield sandbox


def find_served(cwd: Path) -> tuple[Path, Environment]:
    """The cloud that is served in `cwd` or the nearest folder above it, or else the only one there is."""
    deadline = time.monotonic() + _SECONDS_TO_START
    while time.monotonic() < deadline:
        for home in (folder / NAME for folder in (cwd, *cwd.parents)):
            if answer := ask(home, "shell"):
                return home.parent, Environment(**answer)
        homes = sorted({real_path(link) for link in _listing().glob("*")})
        served = [(home.parent, Environment(**answer)) for home in homes if (answer := ask(home, "shell"))]
        if len(served) > 1:
            projects = ", ".join(str(project) for project, _ in served)
            raise BadInput(f"Several clouds are being served. Run `fakeazure env` in one of: {projects}.")
        if served:
            return served[0]
        time.sleep(0.1)
    raise BadInput("No cloud is being served. Start one with `fakeazure serve`, and run this again.")


@contextmanager
def _listed(home: Path) -> Iterator[None]:
    """Best effort: without the listing, `env` still works in and below the served folder."""
    link = _listing() / str(os.getpid())
    with suppress(OSError):
        link.parent.mkdir(parents=True, exist_ok=True)
        _forget_the_killed()
        link.unlink(missing_ok=True)
        link.symlink_to(home)
    try:
        yield
    finally:
        with suppress(OSError):
            link.unlink()


def _forget_the_killed() -> None:
    for link in _listing().iterdir():
        if not is_answering(link):
            link.unlink(missing_ok=True)


def _listing() -> Path:
    return platformdirs.user_state_path("fakeazure") / "serving"
