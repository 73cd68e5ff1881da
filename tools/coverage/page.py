"""The recorded results, which are committed, and docs/coverage.md, which is made from them."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from fake_azure.catalog.lookup import entry_for
from tools.coverage import lists
from tools.coverage.examples import DATA_SOURCES, PROVIDERS, Example
from tools.coverage.results import PASSED, Results, write_atomically
from tools.coverage.watchdog import MAX_REPEATS, MAX_SILENT_SECONDS

RECORDED = lists.HERE / "recorded"
_NOT_RUN, _LEFT_OUT = "not run", "left out"

_METHOD = f"""\
# Coverage

How much of the azurerm provider works against the fake, measured on the provider's own examples.
`make docs` writes this page from `tools/coverage/recorded/`.

## Method

An example passes when, unmodified, it applies, plans no changes and destroys, on a fresh cloud. What it
leaves behind does not count against it. That shows that a type goes round, and not that it refuses what Azure
refuses: see [depth](architecture.md#the-cloud) for that.

- **docs** takes, from each page of `website/docs/r`, the first HCL block that declares the page's resource.
  Those that need variables or local files are left out.
- **examples** takes each root module under `examples/`. A required `prefix` is `example`, and a required
  `location` is `westeurope`. Those that require any other variable are left out.
- Both get an empty provider block if they have none. Those that need anything but these are left out:
  the providers {", ".join(PROVIDERS)},
  and the data sources {", ".join(DATA_SOURCES)}.
- Any 500 is a crash of the server. A provider is stopped when it has sent one request {MAX_REPEATS} times
  with nothing made or deleted meanwhile, or has sent none for {MAX_SILENT_SECONDS} seconds.
- An example that is broken upstream, or would fail in Azure too, counts as a failure.

```sh
make coverage PROVIDER=../terraform-provider-azurerm  # resumes where it stopped
make coverage ARGS="--namespace sql --failed"         # run a namespace's failures again
make coverage ARGS="--show mssql_server"              # the stored error and last exchanges
make coverage ARGS="--report --record" docs           # update this page
```

`ARGS=--help` lists the rest, such as `--tag v3.62.1` and `--set examples`.
"""


class Row(NamedTuple):
    azure_type: str
    result: str


def record(examples: Sequence[Example], results: Results, file: Path) -> None:
    """An example with no result here keeps the one that was recorded."""
    before, lines = _read(file) if file.exists() else {}, []
    for example in examples:
        outcome = before[example.name].result if example.name in before else _NOT_RUN
        if result := results.get(example.name):
            outcome = result.cause
        lines.append(f"{example.name}\t{example.azure_type}\t{outcome if example.files else _LEFT_OUT}\n")
    write_atomically(file, "".join(lines).encode())


def recorded_file(tag: str, set_name: str) -> Path:
    return RECORDED / f"{set_name}-{tag}.tsv"


def coverage_page(folder: Path = RECORDED) -> str:
    docs, examples = (
        {
            file.stem.partition("-")[2]: _read(file)
            for file in sorted(folder.glob(f"{name}-*.tsv"), reverse=True)
        }
        for name in ("docs", "examples")
    )
    most_used = set(lists.most_used())
    lines = [
        _METHOD,
        "## Totals",
        *_header("Set", "azurerm", "Passed", "Failed", "Not run", "Of", "Left out"),
    ]
    lines += [_totals("docs", tag, list(rows.values())) for tag, rows in docs.items()]
    for tag, rows in docs.items():
        lines.append(_totals("docs, most used types", tag, [rows[name] for name in most_used & rows.keys()]))
    lines += [_totals("examples", tag, list(rows.values())) for tag, rows in examples.items()]
    lines += ["", "The most used types are those in `tools/coverage/most-used.txt`."]
    if broken := [_line(f"`{name}`", tag, why) for tag in docs for name, why in lists.broken(tag).items()]:
        lines += [
            "",
            "## Broken upstream, or in Azure too",
            *_header("Example", "azurerm", "Reason"),
            *broken,
        ]
    lines += [
        "",
        "## Types",
        "",
        "The Azure type is that of the id which the page gives for an import. A dash means",
    ]
    lines += ["that the version has no such page.", *_header("Terraform type", "Azure type", "Depth", *docs)]
    return "\n".join([*lines, *_types(docs), ""])


def _types(docs: dict[str, dict[str, Row]]) -> Iterator[str]:
    for name in sorted({name for rows in docs.values() for name in rows}):
        azure_type = next(rows[name].azure_type for rows in docs.values() if name in rows)
        outcomes = [
            _outcome(name, tag, rows[name].result) if name in rows else "-" for tag, rows in docs.items()
        ]
        yield _line(f"`{name}`", azure_type, azure_type and entry_for(azure_type).depth, *outcomes)


def _outcome(name: str, tag: str, result: str) -> str:
    if result in (PASSED, _NOT_RUN, _LEFT_OUT):
        return result
    return f"failed: {'broken example' if name in lists.broken(tag) else result}"


def _totals(name: str, tag: str, rows: Sequence[Row]) -> str:
    passed, not_run, left_out = map([row.result for row in rows].count, (PASSED, _NOT_RUN, _LEFT_OUT))
    measured = len(rows) - left_out
    return _line(name, tag, passed, measured - passed - not_run, not_run, measured, left_out)


def _read(file: Path) -> dict[str, Row]:
    return {name: Row(*rest) for name, *rest in (line.split("\t") for line in file.read_text().splitlines())}


def _header(*names: str) -> list[str]:
    return ["", _line(*names), "|---" * len(names) + "|"]


def _line(*cells: object) -> str:
    return "| " + " | ".join(str(cell).replace("|", r"\|") for cell in cells) + " |"
