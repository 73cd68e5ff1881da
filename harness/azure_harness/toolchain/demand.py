"""What is asked of one tool's version, and the words for when nothing fits."""

from bisect import bisect_left
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from azure_harness.errors import BadInput
from azure_harness.terraform.configuration import Requirement
from azure_harness.terraform.configuration.versions import Prefix, Version

_NEIGHBOURS = 2


@dataclass(frozen=True)
class Demand:
    name: str
    wanted: Prefix | None
    requirements: tuple[Requirement, ...]
    oldest: Version | None = None

    @property
    def exact(self) -> Version | None:
        """The one version that could meet it, if it names one."""
        if self.wanted and self.wanted.is_exact:
            return self.best([self.wanted.lowest])
        clauses = [clause for each in self.requirements for clause in each.constraint.clauses]
        return self.best(bound for sign, bound in clauses if sign == "=")

    def best(self, versions: Iterable[Version]) -> Version | None:
        return max(filter(self._accepts, versions), default=None)

    def check_consistent(self) -> None:
        """Refuses a choice that no version could ever meet, before anything is downloaded."""
        if not self.wanted:
            return
        if self.oldest and self.wanted.numbers < self.oldest.numbers[: len(self.wanted.numbers)]:
            raise BadInput(f"{self.name} {self.wanted} is too old: the oldest that works is {self.oldest}.")
        if not self.wanted.can_meet(each.constraint for each in self.requirements):
            broken = [each for each in self.requirements if not self.wanted.can_meet([each.constraint])]
            raise BadInput(
                f"{self.name} {self.wanted} breaks the constraint {_joined(broken or self.requirements)}. "
                "Choose another version, or change the constraint."
            )

    def unmet(self, available: Collection[Version]) -> BadInput:
        if self.wanted and not any(map(self.wanted.matches, self._usable(available))):
            problem = f"{self.name} {self.wanted} is not available"
        elif self.requirements:
            subject = f"{self.name} {self.wanted}" if self.wanted else self.name
            problem = f"No available version of {subject} meets {_joined(self.requirements)}"
        else:
            problem = f"No release of {self.name} is available"
        return self.none_fits(problem, available)

    def none_fits(self, problem: str, available: Collection[Version]) -> BadInput:
        nearest = ", ".join(map(str, self._nearest(self._usable(available)))) or "none"
        return BadInput(f"{problem}. Nearest available: {nearest}.")

    def _usable(self, versions: Iterable[Version]) -> list[Version]:
        return sorted(each for each in versions if not self.oldest or each >= self.oldest)

    def _accepts(self, version: Version) -> bool:
        constraints = [each.constraint for each in self.requirements]
        if self.wanted:
            is_asked_for = self.wanted.matches(version)
        else:
            is_asked_for = not version.prerelease or any(each.pins(version) for each in constraints)
        is_supported = not self.oldest or version >= self.oldest
        return is_asked_for and is_supported and all(each.allows(version) for each in constraints)

    def _nearest(self, versions: list[Version]) -> list[Version]:
        bounds = [bound for each in self.requirements for _, bound in each.constraint.clauses[:1]]
        target = self.wanted.lowest if self.wanted else max(bounds, default=None)
        place = bisect_left(versions, target) if target else len(versions)
        return versions[max(place - _NEIGHBOURS, 0) : place + _NEIGHBOURS]


def _joined(requirements: Iterable[Requirement]) -> str:
    return " and ".join(map(str, requirements))
