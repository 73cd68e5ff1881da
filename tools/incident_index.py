"""The index of the shipped scenarios and labs, written from their files."""

from collections.abc import Iterable
from pathlib import Path

from azure_harness.workflows.scenario.shipped import shipped_labs, shipped_scenarios, summary_of

_PAGE = """\
# Shipped scenarios and labs

<!-- Written by `make docs` from scenarios/. -->

Each [scenario](scenarios.md) reproduces one incident, and its name links to the story, the cause and the fix.
A variant tells it again with a fix, a control or other versions of the tools.

```sh
fakeazure run subnet-deletion            # the scenario and all its variants
fakeazure run subnet-deletion:control    # one variant
fakeazure list --error ScopeLocked       # those that show an error code of Azure's
fakeazure list --tag network
```

`--error` looks at a scenario's `cause`, `refused_by`, `requests`, `fails` and faults.

## Scenarios

| Name | Incident | Tags | Variants |
|---|---|---|---|
{scenarios}

## Labs

A [lab](labs.md) leaves the incident in a folder for you to fix: `fakeazure lab start NAME DIR`. The scenario
of the same name gives the answer away.

| Name | Task |
|---|---|
{labs}
"""


def incident_index() -> str:
    return _PAGE.format(
        scenarios="\n".join(_row(name, folder) for name, folder in shipped_scenarios().items()),
        labs="\n".join(f"| `{name}` | {title} |" for name, title in shipped_labs().items()),
    )


def _row(name: str, folder: Path) -> str:
    summary = summary_of(folder)
    link = f"[{name}](../scenarios/{name}/README.md)"
    return f"| {link} | {summary.title} | {', '.join(summary.tags)} | {_names(summary.variants)} |"


def _names(names: Iterable[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)
