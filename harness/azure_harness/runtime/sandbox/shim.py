"""The sandbox's side of the shim: installs `terraform` and `tofu`, and prepares each call to them."""

import sys
import threading
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path

from azure_harness.runtime import shim_client
from azure_harness.runtime.launching.launch import Launcher, Site
from azure_harness.runtime.launching.workspace import Workspace
from azure_harness.runtime.processes import write_launcher
from azure_harness.runtime.sandbox.control import Channel, Message, control_folder
from azure_harness.runtime.sandbox.variables import GUEST_VARIABLE, ChildEnvironment
from azure_harness.terraform.arguments import Call, parse_arguments
from azure_harness.text import Notify, for_terminal
from azure_harness.toolchain import ToolChoice


def install_shims(folder: Path, home: Path) -> None:
    for engine in ("terraform", "tofu"):
        client = [
            sys.executable,
            "-I",
            "-S",
            "-Wignore",
            shim_client.__file__,
            str(control_folder(home)),
            engine,
        ]
        write_launcher(folder / engine, client)


class ShimService:
    """A guest is a shell or another `exec` that uses this sandbox. It gets its notices on its own stderr."""

    def __init__(
        self,
        site: Site,
        environment: ChildEnvironment,
        choice: ToolChoice,
        workspaces: Mapping[Path, Workspace],
        notify: Notify,
    ) -> None:
        self.guest_choices: dict[str, ToolChoice] = {}
        self._environment = environment
        self._choice = choice
        self._workspaces = workspaces
        self._notify = notify
        self._caller = threading.local()
        self._lookout = site.lookout
        self._launcher = Launcher(site, self._tell_caller)
        self._announced: dict[tuple[str, str], Channel] = {}

    def launch(self, channel: Channel, request: Message) -> None:
        cwd, env = Path(request["cwd"]), self._environment.for_terraform(request["env"])
        if log := env.get("TF_LOG_PATH"):
            env["TF_LOG_PATH"] = str(cwd / log)  # Terraform may be about to run in another folder.
        guest = env.get(GUEST_VARIABLE, "")
        self._caller.channel = channel if guest else None
        root = parse_arguments(request["args"], cwd, env).root
        choice = self.guest_choices.get(guest, self._choice)
        if workspace := self._workspaces.get(root):
            workspace.lift_constraints()
            choice = workspace.choice
        if request["engine"] == "tofu":
            choice = ToolChoice(engine="tofu").over(choice)
        with ExitStack() as stack:
            if not self._workspaces:  # Otherwise their owner does, between its steps.
                stack.callback(self._lookout.review)
            copies = (each.copy for each in (workspace, *self._workspaces.values()) if each)
            copy = next((each for each in copies if root.is_relative_to(each.top)), None)
            launch = stack.enter_context(self._launcher.launch(Call(request["args"], cwd, env), choice, copy))
            if launch.tools and not workspace:
                self._announce(guest, launch.tools.describe(), channel)
            policy = launch.policy.written() if launch.policy else ""
            channel.send(argv=launch.argv, cwd=str(launch.cwd), env=launch.env, policy=policy)
            if ended := channel.receive():
                channel.send(stderr=launch.ended(ended["exit_status"], ended["stderr"]))

    def _announce(self, guest: str, versions: str, channel: Channel) -> None:
        if self._announced.setdefault((guest, versions), channel) is channel:
            self._tell_caller(f"Using {versions}.")

    def _tell_caller(self, message: str) -> None:
        if self._caller.channel:
            self._caller.channel.send(say=for_terminal(message))
        else:
            self._notify(message)
