"""Words what a destroy left in the cloud."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from azure_harness.reports.wording import counted
from azure_harness.results import Maker, Orphan

_MAKERS: dict[Maker, str] = {
    "template": "by the template deployment {deployment}",
    "azure": "by Azure, along with {made_with}",
    "command": "by a command",
    "out-of-band": "out of band",
    "terraform": "by Terraform, whose state has since let go of it",
    "side-effect": "during a Terraform command but never in its state, as by a provisioner",
}


def describe_maker(orphan: Orphan) -> str:
    deployment, made_with = (
        (each or "").rpartition("/")[2] for each in (orphan.deployment, orphan.made_with)
    )
    return _MAKERS[orphan.made_by].format(deployment=deployment, made_with=made_with)


def list_orphans(orphans: Sequence[Orphan]) -> Iterator[str]:
    by_origin: defaultdict[str, list[Orphan]] = defaultdict(list)
    for orphan in sorted(orphans, key=lambda each: each.step):
        by_origin[f"Made in step {orphan.step} {describe_maker(orphan)}:"].append(orphan)
    if orphans:
        yield f"{counted(len(orphans), 'orphan')} left in the cloud, outside Terraform's state"
    for origin, made in by_origin.items():
        yield f"  {origin}"
        yield from (f"    {orphan.id}" for orphan in made)
