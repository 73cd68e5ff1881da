"""Words what a destroy left in the cloud."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from azure_harness.results import Orphan
from azure_harness.results.orphans import describe_maker
from azure_harness.text.wording import counted


def list_orphans(orphans: Sequence[Orphan]) -> Iterator[str]:
    by_origin: defaultdict[str, list[Orphan]] = defaultdict(list)
    for orphan in sorted(orphans, key=lambda each: each.step):
        by_origin[f"Made in step {orphan.step} {describe_maker(orphan)}:"].append(orphan)
    if orphans:
        yield f"{counted(len(orphans), 'orphan')} left in the cloud, outside Terraform's state"
    for origin, made in by_origin.items():
        yield f"  {origin}"
        yield from (f"    {orphan.id}" for orphan in made)
