"""Sets the stage for one scenario or check: the settings, a fresh cloud and somewhere to work."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from typing import Self

from azure_harness.errors import BadInput
from azure_harness.results import StepResult
from azure_harness.results.secrets import Secrets
from azure_harness.sandbox import Sandbox
from azure_harness.sandbox.roles import give_roles
from azure_harness.terraform import Workspace
from azure_harness.terraform.confining import Copy
from azure_harness.toolchain import ToolChoice
from fake_azure import CatalogError, Cloud, UnknownRule


class Listener:
    """Hears a run as it goes. This one does nothing with what it hears."""

    def step_started(self, number: int, name: str) -> None:
        pass

    def step_finished(self, step: StepResult) -> None:
        pass

    def keep_secret(self, secrets: Secrets) -> None:
        """It comes before the first step, and learns more as the run goes on."""

    def notice(self, message: str) -> None:
        pass


@dataclass(frozen=True)
class Stage:
    """A fresh cloud, a sandbox that points at it, and an empty folder for working copies."""

    cloud: Cloud
    sandbox: Sandbox
    folder: Path

    def new_folder(self) -> Path:
        return Path(mkdtemp(dir=self.folder))

    def workspace(self, copy: Path, source: Path) -> Workspace:
        """`copy` lies in this stage's folder, and was made from the root module `source`."""
        return self.sandbox.workspace(copy, Copy(self.folder, source.resolve()))


@dataclass(frozen=True)
class Settings:
    choice: ToolChoice = field(default_factory=ToolChoice)
    seed: int = 0
    timeout: float | None = None
    without_rules: Sequence[str] = ()
    real_time: bool = False
    roles: Sequence[str] = ()
    catalogs: Sequence[str] = ()

    def ignoring_faults(self, names: Collection[str]) -> Self:
        """--without-rule may also name a scenario's fault, of which a cloud knows nothing."""
        return replace(self, without_rules=[name for name in self.without_rules if name not in names])

    def verify(self) -> None:
        """Refuses now, and once, what every run would refuse."""
        give_roles(self.new_cloud(), self.roles)
        self.choice.own_binary()
        for name in self.choice.providers:
            self.choice.wanted_provider(name)

    def new_cloud(self) -> Cloud:
        try:
            return Cloud(seed=self.seed, without_rules=tuple(self.without_rules), catalogs=self.catalogs)
        except (UnknownRule, CatalogError) as error:
            raise BadInput(str(error)) from None

    @contextmanager
    def stage(self, base: ToolChoice, listener: Listener, cloud: Cloud | None = None) -> Iterator[Stage]:
        cloud = cloud or self.new_cloud()
        give_roles(cloud, self.roles)
        with TemporaryDirectory(prefix="fakeazure-", ignore_cleanup_errors=True) as temporary:
            home, copies = Path(temporary).resolve() / "home", Path(temporary).resolve() / "copies"
            home.mkdir()
            copies.mkdir()
            choice = self.choice.over(base)
            with Sandbox(
                cloud,
                choice=choice,
                home=home,
                timeout=self.timeout,
                notify=listener.notice,
                real_time=self.real_time,
            ) as box:
                listener.keep_secret(box.secrets)
                with box.secrets.hiding_errors():
                    yield Stage(cloud, box, copies)
