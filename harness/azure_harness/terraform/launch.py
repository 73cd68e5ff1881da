"""The one place that prepares a Terraform command, for a Workspace and for the shim alike."""

import shutil
import tempfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path

from azure_harness.configuration import Configuration, read_configuration
from azure_harness.errors import BadInput
from azure_harness.terraform.arguments import Arguments, parse_arguments
from azure_harness.terraform.backends import StateFiles, state_files
from azure_harness.terraform.data_dir import (
    data_dir_for,
    install_providers,
    known_roots,
    providers_used_before,
)
from azure_harness.terraform.guard import StateGuard
from azure_harness.terraform.lock_file import restore_lock_file, stand_in_lock_file
from azure_harness.terraform.state import State
from azure_harness.toolchain import Toolchain, ToolChoice, Tools
from azure_harness.warm import Command, Loan, WarmProvider

_NEED_NO_CONFIGURATION = frozenset({"", "fmt", "version", "login", "logout", "metadata functions"})
_REWRITE_THE_LOCK_FILE = frozenset({"init", "providers lock"})


@dataclass(frozen=True)
class Launch:
    """`tools` is None for a command such as `fmt`, which uses neither providers nor state.

    Call `ended` with Terraform's exit status, and add what it returns to Terraform's stderr.
    """

    argv: tuple[str, ...]
    env: Mapping[str, str]
    tools: Tools | None
    ended: Callable[[int], str]


class Launcher:
    """Keeps its files under `home`. Safe to share between threads."""

    def __init__(self, home: Path, notify: Callable[[str], object], warm: WarmProvider) -> None:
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
        arguments = parse_arguments(args, cwd, env)
        guard = StateGuard(self._home, working_copy=arguments.root if is_copy else None)
        with ExitStack() as stack:
            if arguments.command in _NEED_NO_CONFIGURATION:
                tools, in_full = self._prepare_leniently(stack, arguments, env, choice), False
                loan = Loan()
            else:
                command = self._prepare(stack, arguments, env, choice, guard)
                tools, in_full = command.tools, True
                loan = stack.enter_context(self._warm.lend(command))
            private = {
                "TF_DATA_DIR": str(self.data_dir(arguments.root)),
                "TF_CLI_CONFIG_FILE": str(tools.write_cli_config(self._mirrors)),
            }
            yield Launch(
                (str(tools.binary), *args),
                {**env, **private, **loan.env},
                tools if in_full else None,
                loan.end,
            )

    def data_dir(self, root: Path) -> Path:
        return data_dir_for(self._home, root)

    def configuration(self, root: Path, choice: ToolChoice) -> Configuration:
        return read_configuration(root, self.data_dir(root), choice.engine)

    def tools(self, root: Path, choice: ToolChoice) -> Tools:
        """The tools that the configuration in `root` would run with."""
        return self._toolchain.resolve(self.configuration(root, choice), choice)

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
        state_providers = _state_providers(files, configuration, data_dir)
        tools = self._toolchain.resolve(configuration, choice, state_providers)
        versions = install_providers(data_dir, tools)
        rewritten = arguments.command in _REWRITE_THE_LOCK_FILE
        stack.enter_context(stand_in_lock_file(arguments.root, versions, rewritten=rewritten))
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
        return self._toolchain.resolve(_no_configuration(), engine_only)


def require_available(choice: ToolChoice, notify: Callable[[str], object]) -> None:
    """Raise BadInput now for a version that does not exist, and not from the middle of somebody's script."""
    if choice.version or choice.providers:
        Toolchain(notify=notify).resolve(_no_configuration(), choice)
    if choice.az:
        Toolchain(notify=notify).az(choice.az)


def _no_configuration() -> Configuration:
    with tempfile.TemporaryDirectory() as empty:
        return read_configuration(Path(empty))


def _state_providers(files: StateFiles, configuration: Configuration, data_dir: Path) -> set[str]:
    """A state in the cloud cannot be read from here, so it may need any provider that this root has used."""
    if configuration.backend and configuration.backend.type != "local":
        return set(providers_used_before(data_dir))
    providers: set[str] = set()
    for file in filter(None, (files.main, *files.others)):
        with suppress(BadInput):  # Terraform's to report
            providers |= State.from_file(file).providers
    return providers
