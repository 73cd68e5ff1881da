"""The sandbox's side of the shim: installs `terraform` and `tofu`, and prepares each call to them."""

import sys
import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path

from azure_harness.processes import write_launcher
from azure_harness.sandbox import shim_client
from azure_harness.sandbox.control import Channel, Message, control_folder
from azure_harness.sandbox.environment import GUEST_VARIABLE, Environment
from azure_harness.terraform import Launcher, Workspace
from azure_harness.terraform.arguments import parse_arguments
from azure_harness.text.escaping import for_terminal
from azure_harness.toolchain import ToolChoice
from azure_harness.warm import WarmProvider
from fake_azure import Journal


def install_shims(folder: Path, home: Path) -> None:
    for engine in ("terraform", "tofu"):
        client = [sys.executable, "-I", "-S", shim_client.__file__, str(control_folder(home)), engine]
        write_launcher(folder / engine, client)


class ShimService:
    """A guest is a shell or another `exec` that uses this sandbox. It gets its notices on its own stderr."""

    def __init__(
        self,
        home: Path,
        environment: Environment,
        choice: ToolChoice,
        workspaces: Mapping[Path, Workspace],
        notify: Callable[[str], object],
        warm: WarmProvider,
        journal: Journal,
    ) -> None:
        self.guest_choices: dict[str, ToolChoice] = {}
        self._environment = environment
        self._choice = choice
        self._workspaces = workspaces
        self._notify = notify
        self._caller = threading.local()
        self._launcher = Launcher(home, self._tell_caller, warm, journal)
        self._announced: dict[tuple[str, str], Channel] = {}

    def launch(self, channel: Channel, request: Message) -> None:
        args, cwd, env = (
            request["args"],
            Path(request["cwd"]),
            self._environment.for_terraform(request["env"]),
        )
        guest = env.get(GUEST_VARIABLE, "")
        self._caller.channel = channel if guest else None
        choice = self.guest_choices.get(guest, self._choice)
        arguments = parse_arguments(args, cwd, env)
        workspace = self._workspaces.get(arguments.root)
        if workspace:
            workspace.lift_constraints()
            choice = workspace.choice
        if request["engine"] == "tofu":
            choice = ToolChoice(engine="tofu").over(choice)
        with self._launcher.launch(args, cwd=cwd, env=env, choice=choice, is_copy=bool(workspace)) as launch:
            if launch.tools and not workspace:
                self._announce(guest, launch.tools.describe(), channel)
            channel.send(argv=launch.argv, env=launch.env)
            if not (started := channel.receive()):
                return
            if not (ended := channel.receive()):
                _kill_tree(started["pid"])  # the shim was killed, and whoever did that meant Terraform
            elif crash := launch.ended(ended["exit_status"]):
                channel.send(stderr=crash)

    def _announce(self, guest: str, versions: str, channel: Channel) -> None:
        if self._announced.setdefault((guest, versions), channel) is channel:
            self._tell_caller(f"Using {versions}.")

    def _tell_caller(self, message: str) -> None:
        if self._caller.channel:
            self._caller.channel.send(say=for_terminal(message))
        else:
            self._notify(message)


def _kill_tree(pid: int) -> None:
    import psutil

    with suppress(psutil.Error):
        terraform = psutil.Process(pid)
        terraform.suspend()  # so that it starts nothing while we count
        for process in (*terraform.children(recursive=True), terraform):
            with suppress(psutil.Error):
                process.kill()
