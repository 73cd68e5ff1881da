"""Uses a folder's cloud: as its host if nobody is running it, and otherwise as a guest of whoever is."""

import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path

from azure_harness.errors import EnvironmentFault
from azure_harness.sandbox.control import Channel, open_channel
from azure_harness.sandbox.environment import Environment
from azure_harness.sandbox.folder import CloudFolder, CloudOptions
from azure_harness.sandbox.host import Host, Notify
from azure_harness.text.wording import skipped_waiting
from azure_harness.toolchain import ToolChoice

_SECONDS_TO_START_OR_STOP = 60


@dataclass(frozen=True)
class Session:
    """`explain` says what Azure has answered since the session began."""

    environment: Environment
    explain: Callable[[], list[str]]


@contextmanager
def open_session(
    project: Path, options: CloudOptions, choice: ToolChoice, notify: Notify
) -> Iterator[Session]:
    folder = CloudFolder(project)
    folder.prepare()
    deadline = time.monotonic() + _SECONDS_TO_START_OR_STOP
    while time.monotonic() < deadline:
        with folder.claim() as is_ours:
            if is_ours:
                with folder.sole_use_of_cloud(), (host := Host(folder, options, choice, notify)).sandbox:
                    yield Session(host.sandbox.environment, host.explain)
                    for line in skipped_waiting(host.sandbox.skipped_seconds):
                        notify(line)
                    host.wait_for_guests()
                return
        if channel := open_channel(folder.path):
            with closing(channel):
                if session := _join(channel, options, choice, notify):
                    yield session
                    return
        time.sleep(0.05)  # the other process is still starting, or is on its way out
    raise EnvironmentFault(
        f"Another fakeazure holds {folder.path} and does not answer. Stop it and try again."
    )


def _join(channel: Channel, options: CloudOptions, choice: ToolChoice, notify: Notify) -> Session | None:
    def explain() -> list[str]:
        answer = channel.ask("explain")
        return answer["lines"] if answer else ["The cloud that this command shared has stopped."]

    as_json = {**asdict(choice), "mirror": choice.mirror and str(choice.mirror)}
    welcome = channel.ask("join", options=asdict(options), choice=as_json)
    return Session(Environment(**welcome).with_az(choice.az, notify), explain) if welcome else None
