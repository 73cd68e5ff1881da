"""The one place that prepares a Terraform command, for a Workspace and for the shim alike."""

import os
import shutil
import tempfile
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path

from azure_harness.configuration import Configuration, read_configuration
from azure_harness.configuration.hosts import AllowedHosts
from azure_harness.errors import BadInput
from azure_harness.processes import run_captured
from azure_harness.terraform import reach
from azure_harness.terraform.arguments import Arguments, parse_arguments
from azure_harness.terraform.backends import StateFiles, state_files
from azure_harness.terraform.data_dir import (
    data_dir_for,
    install_providers,
    known_roots,
    providers_used_before,
)
from azure_harness.terraform.guard import StateGuard
from azure_harness.terraform.lock_file import locked_versions, restore_lock_file, stand_in_lock_file
from azure_harness.terraform.seen import note_state
from azure_harness.terraform.state import State
from azure_harness.toolchain import Toolchain, ToolChoice, Tools
from azure_harness.toolchain.registry import Registries
from azure_harness.warm import Command, Loan, WarmProvider
from fake_azure import Journal

_NEED_NO_CONFIGURATION = frozenset({"", "fmt", "version", "login", "logout", "metadata functions"})
_REWRITE_THE_LOCK_FILE = frozenset({"init", "providers lock"})
_FETCH_MODULES = frozenset({"init", "get"})
_SECONDS_TO_FETCH = 1800
_LONGEST_TMPDIR = 76  # A socket's path holds 107 bytes, and a warm provider adds up to 31.


@dataclass(frozen=True)
class Launch:
    """`tools` is None for a command such as `fmt`, which uses neither providers nor state.

    Call `ended` with Terraform's exit status, and add what it returns to Terraform's stderr. It raises
    BadInput if the command failed for want of a sovereign cloud, or of a module's host.
    """

    argv: tuple[str, ...]
    env: Mapping[str, str]
    tools: Tools | None
    ended: Callable[[int], str]


class Launcher:
    """Keeps its files under `home`. Safe to share between threads."""

    def __init__(
        self, home: Path, notify: Callable[[str], object], warm: WarmProvider, journal: Journal
    ) -> None:
        self._journal = journal
        self._home = home
        self._warm = warm
        self._mirrors = home / "mirrors"
        self._toolchain = Toolchain(notify=notify)

    def recover(self) -> None:
        """Clear up after an earlier run in this home, which may have been killed, or moved since."""
        shutil.rmtree(self._mirrors, ignore_errors=True)
        for root in known_roots(self._home):
            restore_lock_file(root)

    @contextmanager
    def launch(
        self,
        args: Sequence[str],
        *,
        cwd: Path,
        env: Mapping[str, str],
        choice: ToolChoice,
        is_copy: bool,
    ) -> Iterator[Launch]:
        """Run the command inside the block. Everything is worked out afresh, as any file may have changed."""
        arguments, env = parse_arguments(args, cwd, env), _with_room_for_sockets(env)
        guard = StateGuard(self._home, working_copy=arguments.root if is_copy else None)
        position = self._journal.position

        def ended(exit_status: int) -> str:
            crash = loan.end(exit_status)
            return crash + (self._explain_failure(arguments, position) if exit_status == 1 else "")

        with ExitStack() as stack:
            if arguments.command in _NEED_NO_CONFIGURATION:
                command, tools = None, self._prepare_leniently(stack, arguments, env, choice)
            else:
                command = self._prepare(stack, arguments, env, choice, guard)
                tools = command.tools
            # Before the loan, from which on the server's imports compete with this thread.
            private = self._private(arguments.root, tools)
            loan = stack.enter_context(self._warm.lend(command)) if command else Loan()
            yield Launch(
                (str(tools.binary), *args),
                {**env, **private, **loan.env},
                tools if command else None,
                ended,
            )

    def data_dir(self, root: Path) -> Path:
        return data_dir_for(self._home, root)

    def configuration(self, root: Path, choice: ToolChoice) -> Configuration:
        return read_configuration(root, self.data_dir(root), choice.engine)

    def tools(self, root: Path, choice: ToolChoice, env: Mapping[str, str]) -> Tools:
        """The tools that the configuration in `root` would run with."""
        return self._resolve(self.configuration(root, choice), choice, env)

    def _resolve(
        self,
        configuration: Configuration,
        choice: ToolChoice,
        env: Mapping[str, str],
        state_providers: Iterable[str] = (),
    ) -> Tools:
        position = self._journal.position
        registries = Registries(
            AllowedHosts(choice.hosts),
            env,
            lambda: reach.advice_on_closed_hosts(self._journal.since(position)),
        )
        locked = locked_versions(configuration.root)
        return self._toolchain.resolve(configuration, choice, state_providers, locked, registries)

    def _private(self, root: Path, tools: Tools) -> dict[str, str]:
        return {
            "TF_DATA_DIR": str(self.data_dir(root)),
            "TF_CLI_CONFIG_FILE": str(tools.write_cli_config(self._mirrors)),
        }

    def _explain_failure(self, arguments: Arguments, position: int) -> str:
        exchanges = self._journal.since(position)
        reach.refuse_sovereign_requests(exchanges)
        advice = reach.advice_on_closed_hosts(exchanges)
        if advice and arguments.command in _FETCH_MODULES:
            raise BadInput(advice)
        return advice and f"fakeazure: {advice}\n"

    def _fetch_modules(self, arguments: Arguments, env: Mapping[str, str], choice: ToolChoice) -> None:
        """Ahead of `init`, which needs their providers at hand. If this fails, `init` will say why."""
        with ExitStack() as stack:
            tools = self._prepare_leniently(stack, arguments, env, choice)
            plain = {name: value for name, value in env.items() if not name.startswith("TF_CLI_ARGS")}
            env = {**plain, **self._private(arguments.root, tools)}
            run_captured([str(tools.binary), "get"], cwd=arguments.root, env=env, timeout=_SECONDS_TO_FETCH)

    def _prepare(
        self,
        stack: ExitStack,
        arguments: Arguments,
        env: Mapping[str, str],
        choice: ToolChoice,
        guard: StateGuard,
    ) -> Command:
        data_dir = self.data_dir(arguments.root)
        configuration = self.configuration(arguments.root, choice)
        files = state_files(arguments, configuration.backend, data_dir, env)
        stack.enter_context(guard.watch(arguments, files))
        note_state(arguments.root, files, configuration.backend, data_dir, env)
        reach.require_public_cloud(configuration, env)
        if arguments.command in _FETCH_MODULES and not arguments.is_off("get"):
            reach.require_module_hosts(configuration, AllowedHosts(choice.hosts))
            if arguments.command == "init" and configuration.uninstalled_modules:
                self._fetch_modules(arguments, env, choice)
                configuration = self.configuration(arguments.root, choice)
        state_providers = _state_providers(files, configuration, data_dir)
        tools = self._resolve(configuration, choice, env, state_providers)
        providers = install_providers(data_dir, tools)
        rewritten = arguments.command in _REWRITE_THE_LOCK_FILE
        stack.enter_context(stand_in_lock_file(arguments.root, providers, rewritten=rewritten))
        operands = [arguments.root / operand for operand in arguments.operands]
        return Command(
            name=arguments.command,
            env=env,
            configuration=configuration,
            tools=tools,
            state_providers=state_providers,
            applies_plan=operands[0] if operands and arguments.command == "apply" else None,
            saves_plan=next(iter(arguments.paths("out")), None),
        )

    def _prepare_leniently(
        self, stack: ExitStack, arguments: Arguments, env: Mapping[str, str], choice: ToolChoice
    ) -> Tools:
        """As much of the configuration counts as can be met, and no provider is fetched for nothing."""
        if arguments.command == "version" and providers_used_before(self.data_dir(arguments.root)):
            with suppress(BadInput):
                return self._prepare(stack, arguments, env, choice, StateGuard(self._home)).tools
        engine_only = replace(choice, providers={})
        with suppress(BadInput):
            configuration = self.configuration(arguments.root, choice)
            return self._toolchain.resolve(
                replace(configuration, providers={}, doubtful_files=()), engine_only
            )
        return _resolve_choice_alone(self._toolchain, engine_only)


def require_available(choice: ToolChoice, notify: Callable[[str], object]) -> None:
    """Raise BadInput now for a version that does not exist, and not from the middle of somebody's script."""
    if choice.version or choice.providers:
        _resolve_choice_alone(Toolchain(notify=notify), choice)
    if choice.az:
        Toolchain(notify=notify).az(choice.az)


def _with_room_for_sockets(env: Mapping[str, str]) -> Mapping[str, str]:
    """A provider listens on a socket in TMPDIR, and dies if it cannot."""
    folder = env.get("TMPDIR") or "/tmp"
    fits = folder.startswith("/") and len(os.fsencode(folder)) <= _LONGEST_TMPDIR
    return env if fits and os.access(folder, os.W_OK) else {**env, "TMPDIR": "/tmp"}


def _resolve_choice_alone(toolchain: Toolchain, choice: ToolChoice) -> Tools:
    with tempfile.TemporaryDirectory() as empty:
        return toolchain.resolve(read_configuration(Path(empty)), choice)


def _state_providers(files: StateFiles, configuration: Configuration, data_dir: Path) -> set[str]:
    """A state in the cloud cannot be read from here, so it may need any provider that this root has used."""
    if configuration.backend and configuration.backend.type != "local":
        return set(providers_used_before(data_dir))
    providers: set[str] = set()
    for file in filter(None, (files.main, *files.others)):
        with suppress(BadInput):  # Terraform's to report
            providers |= State.from_file(file).providers
    return providers
