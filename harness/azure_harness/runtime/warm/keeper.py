"""Lends the warm process to one command at a time, and retires it when a new one could act otherwise."""

import re
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from pathlib import Path

from azure_harness.runtime.warm.process import ProviderDemand, ProviderProcess, Start, Use
from fake_azure import Cloud, Exchange, Match

_CACHED_TYPES = re.compile(
    r"Microsoft\.(Storage/storageAccounts|KeyVault/(vaults|managedHSMs)|AppConfiguration/configurationStores)",
    re.IGNORECASE,
)
_PROVIDER_LIST = re.compile(r"/subscriptions/[^/]+/providers/?", re.IGNORECASE)
_REGISTRATION = re.compile(r"/subscriptions/[^/]+/providers/[^/]+/(un)?register/?", re.IGNORECASE)
_NOT_REGISTERED = re.compile(r'"(NotRegistered|Unregistered|Unregistering|Registering)"')
_LOCATION = re.compile(r'location"?\s*[=:]\s*"([\w -]+)"')


def holds_cached_types(cloud: Cloud) -> bool:
    """A provider caches only what it finds, so in a cloud without these a plan leaves nothing behind."""
    return any(_CACHED_TYPES.search(resource["id"]) for resource in cloud.resources())


def could_catch_start_up(match: Match) -> bool:
    """Whether a fault might mean a call that a process makes once, such as signing in.

    Those calls are GETs and POSTs, and none is about a group or a resource.
    """
    methods = {match.method.upper()} if isinstance(match.method, str) else set(map(str.upper, match.method))
    is_resource = bool(match.type) and not fnmatchcase(
        "microsoft.resources/subscriptions", str(match.type).lower()
    )
    return not (is_resource or match.group or (methods and methods.isdisjoint({"GET", "POST"})))


def touches_cached_types(exchange: Exchange) -> bool:
    return any(_CACHED_TYPES.search(text) for text in (exchange.path, *exchange.query.values()))


def unsettles_registration(exchange: Exchange) -> bool:
    """Whether the list of resource providers, which a process reads only once, may differ next time."""
    if _PROVIDER_LIST.fullmatch(exchange.path):
        return exchange.status >= 400 or bool(_NOT_REGISTERED.search(exchange.response_body))
    return bool(_REGISTRATION.fullmatch(exchange.path))


def lists_locations(exchange: Exchange) -> bool:
    return exchange.path.endswith("/metadata/endpoints") and '"locations"' in exchange.response_body


def names_unknown_location(sources: Iterable[str], listed: str) -> bool:
    """A new process lets any location through validation. One that has seen the list does not."""
    named = {name.replace(" ", "").lower() for source in sources for name in _LOCATION.findall(source)}
    return any(f'"{name}"' not in listed for name in named - {"global"})


_HAS_CHANGES = 2  # what `plan -detailed-exitcode` exits with


@dataclass
class Loan:
    """`env` leads Terraform to the warm process. Where it is empty, Terraform starts its own."""

    env: Mapping[str, str] = field(default_factory=dict)
    process: ProviderProcess | None = None
    exit_status: int | None = None

    def end(self, exit_status: int) -> str:
        """Say how Terraform ended. Returns what it would have printed of a provider's crash."""
        self.exit_status = exit_status
        return self.process.crash_report() if self.process and exit_status else ""


class WarmProvider:
    """Safe to share between threads. While `is_on` is false, every command gets cold providers.

    `meanwhile` is called once a command has only to wait for its provider, which leaves time for other work.
    """

    def __init__(self, cloud: Cloud, *, is_on: bool, meanwhile: Callable[[], object]) -> None:
        self._meanwhile = meanwhile
        self.is_on = is_on
        self._cloud = cloud
        self._in_use = threading.Lock()
        self._process: ProviderProcess | None = None
        self._is_configured = False
        self._is_stale = False
        self._position = cloud.journal.position
        self._generation = cloud.generation
        self._is_registration_settled = True
        self._locations = ""
        self._plans: set[tuple[Path, int]] = set()

    @contextmanager
    def lend(self, command: ProviderDemand) -> Iterator[Loan]:
        """Run the command inside the block, and call `end`. Without that it counts as killed."""
        provider = command.provider_to_share() if self.is_on else None
        if not provider or not self._in_use.acquire(blocking=False):
            self._meanwhile()
            yield Loan()
            return
        try:
            loan = self._loan(
                command, Start.of(provider, command.configuration.root, command.env, command.policy)
            )
            try:
                yield loan
            finally:
                if loan.process:
                    self._take_back(command, loan)
        finally:
            self._in_use.release()

    def close(self) -> None:
        self.is_on = False
        self._retire()

    def _loan(self, command: ProviderDemand, start: Start) -> Loan:
        self._read_journal()
        if any(could_catch_start_up(fault.match) for fault in self._cloud.faults):
            return Loan()
        use = command.use
        could_cache = use is not Use.SCHEMA and self._could_cache()
        # A saved plan carries its own configuration, so only one made here is known to have no alias.
        is_foreign_plan = command.applies_plan and _identity(command.applies_plan) not in self._plans
        if is_foreign_plan or (could_cache and use is Use.TWO_PHASES):
            return Loan()
        if self._process and (self._process.start != start or not self._process.is_running):
            self._retire()
        if self._is_configured and (could_cache or self._remembers_too_much(command)):
            self._retire()
        process = self._process = self._process or ProviderProcess(start)
        self._meanwhile()
        if not (env := process.attach()):
            self._retire()
            return Loan()
        self._is_configured |= use in (Use.ONE_PHASE, Use.TWO_PHASES)
        return Loan(env, process)

    def _take_back(self, command: ProviderDemand, loan: Loan) -> None:
        if loan.exit_status not in ((0, _HAS_CHANGES) if command.name == "plan" else (0,)):
            # Crashed, stopped, still at work for a Terraform that is gone, or left holding a lock.
            self._retire()
            return
        if command.saves_plan and (plan := _identity(command.saves_plan)):
            self._plans.add(plan)
        self._read_journal()
        if self._is_stale and self._process:
            start = self._process.start
            self._retire()
            if self.is_on and start.folder.is_dir():
                self._process = ProviderProcess(start)  # It gets ready while the caller does other things.

    def _could_cache(self) -> bool:
        return not self._is_registration_settled or holds_cached_types(self._cloud)

    def _remembers_too_much(self, command: ProviderDemand) -> bool:
        if command.use is Use.SCHEMA:
            return False
        return (
            self._is_stale
            or command.use is Use.VALIDATION
            or bool(self._locations and names_unknown_location(command.sources(), self._locations))
        )

    def _read_journal(self) -> None:
        if self._generation != self._cloud.generation:
            self._generation = self._cloud.generation
            self._is_stale |= self._is_configured
        exchanges = self._cloud.journal.since(self._position)
        if not exchanges:
            return
        has_gap = exchanges[0].number > self._position + 1
        self._position = exchanges[-1].number
        if any(map(unsettles_registration, exchanges)):
            self._is_registration_settled = False
        if self._is_configured and (has_gap or any(map(touches_cached_types, exchanges))):
            self._is_stale = True
        for exchange in filter(lists_locations, exchanges):
            self._locations = exchange.response_body

    def _retire(self) -> None:
        process, self._process = self._process, None
        self._is_configured = self._is_stale = False
        if process:
            process.kill()


def _identity(plan: Path) -> tuple[Path, int] | None:
    return (plan.resolve(), plan.stat().st_mtime_ns) if plan.is_file() else None
