"""What is run, how it is ended, and what must then be true.

The cases are a sample of the combinations of command, ending and moment. Each must leave no process, exit
with the right status, print no traceback of fakeazure's, and leave the user's files usable.
"""

import os
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.interrupts.moments import MID_APPLY, MOMENTS
from tools.interrupts.watched import Watched, watched

_PYTHON = (sys.executable, "-X", "importtime", "-m")  # which tells how far a start has come
_FAKEAZURE = (*_PYTHON, "azure_harness")
_APPLY = ("exec", "terraform", "apply", "-auto-approve")
_PYTEST = ("pytest", "-qs", "-p", "no:cacheprovider", "--basetemp", "../pytest", "with_pytest.py")
_USERS_LOCK_FILE = 'provider "registry.terraform.io/hashicorp/azurerm" {\n  version = "4.74.0"\n}\n'
_TIMEOUT = 10
_SECONDS_OF_GRACE = 20  # for processes to notice by themselves that the harness has gone


@dataclass(frozen=True)
class Command:
    argv: Sequence[str]
    timeout_flag: str | None = "--timeout"
    after_timeout: int = 1


COMMANDS = {
    "run": Command((*_FAKEAZURE, "run", ".:base")),
    "run-jobs": Command((*_FAKEAZURE, "run", ".", "--jobs", "2")),
    "check": Command((*_FAKEAZURE, "check", ".")),
    "exec": Command((*_FAKEAZURE, *_APPLY), after_timeout=3),
    "serve": Command(("sh", "with_serve.sh", *_FAKEAZURE), timeout_flag=None),
    "lab": Command((*_FAKEAZURE, "lab", "start", ".", "../lab"), timeout_flag=None),
    "matrix": Command((*_FAKEAZURE, "matrix", ".:base", "--azurerm", "4.74.0"), after_timeout=3),
    "pytest": Command((*_PYTHON, *_PYTEST), "--fakeazure-timeout"),
}


@dataclass(frozen=True)
class Ending:
    number: int
    strike: Callable[[Watched], object]
    on_terminal: bool = False


def _to_process(number: int) -> Ending:
    return Ending(number, lambda command: command.process.send_signal(number))


def _to_group(number: int, *, on_terminal: bool = False) -> Ending:
    return Ending(number, lambda command: os.killpg(command.process.pid, number), on_terminal)


def _ctrl_c_twice(command: Watched) -> None:
    command.type("\x03")
    time.sleep(0.03)  # or the kernel would make one signal of the two
    command.type("\x03")


ENDINGS = {
    "ctrl-c": Ending(signal.SIGINT, lambda command: command.type("\x03"), on_terminal=True),
    "ctrl-c-twice": Ending(signal.SIGINT, _ctrl_c_twice, on_terminal=True),
    "sigterm": _to_process(signal.SIGTERM),
    "sighup": _to_group(signal.SIGHUP, on_terminal=True),
    "timeout": Ending(0, lambda _: None),
    "sigkill": _to_process(signal.SIGKILL),
    "sigkill-group": _to_group(signal.SIGKILL),
}


@dataclass(frozen=True)
class Result:
    status: int | None
    faults: list[str]
    leftovers: list[str]
    output: str


@dataclass(frozen=True)
class Case:
    command: str
    ending: str
    moment: str

    @property
    def is_possible(self) -> bool:
        """A timeout comes when it will, which is only sure to be where the apply hangs."""
        return self.ending != "timeout" or bool(
            self.moment in MID_APPLY and COMMANDS[self.command].timeout_flag
        )

    def play(self) -> Result:
        with TemporaryDirectory(prefix="interrupts-") as temporary:
            return self._play(Path(temporary))

    def _play(self, folder: Path) -> Result:
        ending, project, notes = ENDINGS[self.ending], folder / "project", folder / "tmp"
        env = _lay_out(folder)
        users_files = {file: file.read_bytes() for file in project.iterdir()}
        (project / "hang-at").write_text(self.moment)
        with watched(self._argv(), cwd=project, env=env, on_terminal=ending.on_terminal) as command:
            # On a busy machine, a timeout may come before its moment.
            if not MOMENTS[self.moment](command, notes) and "timed out" not in command.output:
                return Result(None, ["the moment never came"], [], _said(command))
            ending.strike(command)
            status = command.wait()
            survivors = command.survivors(after=0 if self._waits_for_children else _SECONDS_OF_GRACE)
        faults = [f"left running: {each}" for each in survivors]
        if status not in set(self._right_statuses()):
            faults.append("it does not end" if status is None else f"wrong exit status {status}")
        if "Traceback (most recent call last)" in command.output and not self._cuts_pytest_short:
            faults.append("a traceback")
        leftovers = sorted(each.name for each in Path(env["TMPDIR"]).iterdir())
        if self.command in ("exec", "serve"):
            (project / "hang-at").unlink()
            faults += _faults_of_next_apply(project, env)
        faults += [f"{file.name} was harmed" for file, was in users_files.items() if _content(file) != was]
        return Result(status, faults, leftovers, _said(command))

    def _argv(self) -> list[str]:
        command = COMMANDS[self.command]
        argv = list(command.argv)
        if self.ending == "timeout":
            # Before the operands, since whatever follows exec's program is that program's.
            argv.insert(len(_FAKEAZURE) + 1, f"{command.timeout_flag}={_TIMEOUT}")
        return argv

    @property
    def _cuts_pytest_short(self) -> bool:
        """Other signals kill pytest, and so may a second Ctrl-C, with a traceback of its own."""
        return self.command == "pytest" and self.ending not in ("ctrl-c", "timeout")

    @property
    def _waits_for_children(self) -> bool:
        """serve's Terraform is not its child."""
        is_killed = ENDINGS[self.ending].number == signal.SIGKILL or self._cuts_pytest_short
        return not is_killed and self.command != "serve"

    def _right_statuses(self) -> Iterator[int]:
        number = ENDINGS[self.ending].number
        yield 128 + number if number else COMMANDS[self.command].after_timeout
        match self.command, number:
            case "exec", signal.SIGINT if self.moment != "imports":
                yield 1  # Terraform's own, as it had the terminal
            case "serve", signal.SIGINT | signal.SIGTERM if self.moment != "imports":
                yield 0  # Being told to stop is how a server ends.
            case "pytest", signal.SIGINT:
                yield 2


def _lay_out(folder: Path) -> dict[str, str]:
    """Returns an environment that keeps all that the harness writes, but for its tools, in `folder`."""
    project = shutil.copytree(
        Path(__file__).with_name("project"), folder / "project", ignore=shutil.ignore_patterns("__pycache__")
    )
    (project / ".terraform.lock.hcl").write_text(_USERS_LOCK_FILE)
    (folder / "tmp").mkdir()
    return {**os.environ, "TMPDIR": str(folder / "tmp"), "XDG_STATE_HOME": str(folder / "state")}


def _faults_of_next_apply(project: Path, env: dict[str, str]) -> list[str]:
    argv = [sys.executable, "-m", "azure_harness", *_APPLY]
    done = subprocess.run(argv, cwd=project, env=env, capture_output=True, text=True, check=False)
    return [f"the next apply gave {done.returncode}: {done.stderr.strip()}"] if done.returncode else []


def _content(file: Path) -> bytes | None:
    return file.read_bytes() if file.exists() else None


def _said(command: Watched) -> str:
    return "\n".join(line for line in command.output.splitlines() if "import time:" not in line)
