"""Runs the provider's examples through apply, an empty plan and destroy, and groups failures by cause."""

import argparse
import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Sequence
from fnmatch import fnmatchcase
from pathlib import Path

from azure_harness.errors import BadInput, HarnessError
from fake_azure.files.writing import write_atomically
from tools.arguments import positive
from tools.coverage import lists, report
from tools.coverage.examples import Example, from_folders, from_pages
from tools.coverage.modules import MODULES, whole_modules
from tools.coverage.recording import RECORDED, record
from tools.coverage.repository import Repository
from tools.coverage.results import Results

_SETS = {"docs": from_pages, "examples": from_folders}


def main(argv: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(argv)
    results = Results(options.results / options.tag / options.set)
    try:
        everything = _examples(options, results.folder)
        chosen = _select(everything, options, results)
        if options.list:
            for each in chosen:
                result = results.get(each.name)
                print(
                    each.name,
                    each.namespace,
                    each.azure_type,
                    result.cause if result else "not run",
                    sep="\t",
                )
        elif options.source:
            for path, content in (file for each in chosen for file in each.files.items()):
                print(f"# {path}\n{content.decode(errors='replace')}")
        elif options.show:
            for each in chosen:
                result = results.get(each.name)
                lines = report.account(result, options.last, options.width) if result else None
                print(*lines or [f"{each.name} has not run."], sep="\n", end="\n\n")
        else:
            return _measure(everything, chosen, options, results)
    except HarnessError as error:
        print(error, file=sys.stderr)
        return error.exit_status
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m tools.coverage", description=__doc__)
    add = parser.add_argument
    add("globs", nargs="*", metavar="GLOB", help="names of examples; azurerm_ may be left out")
    add("--provider", type=Path, help="the provider's git repository; needed once for each tag and set")
    add("--tag", default="v4.74.0", help="the provider's version (default: %(default)s)")
    add("--set", choices=[*_SETS, MODULES], default="docs", help="website/docs/r, examples/, or our modules")
    add("--namespace", action="append", default=[], help="as in Microsoft.Sql or sql; repeatable")
    add("--most-used", action="store_true", help="only the types in most-used.txt")
    add("--failed", action="store_true", help="only those that failed, and run them again")
    add("--again", action="store_true", help="run even those that have a result")
    add("--jobs", "-j", type=positive, help="how many at once (default: the cores)")
    add("--report", action="store_true", help="group the stored results, and run nothing")
    add("--record", action="store_true", help="copy every stored result to where `make docs` reads it")
    add("--list", action="store_true", help="print name, namespace, Azure type and result, and run nothing")
    add("--source", action="store_true", help="print the examples, and run nothing")
    add("--show", action="store_true", help="print the stored error and last exchanges, and run nothing")
    add("--last", type=int, default=4, help="how many exchanges --show prints (default: %(default)s)")
    add("--width", type=int, default=900, help="how much of each body --show prints (default: %(default)s)")
    add("--results", type=Path, default=lists.PROJECT / ".provider-coverage", help="the folder of results")
    return parser


def _examples(options: argparse.Namespace, folder: Path) -> list[Example]:
    """A tag never changes, so its examples are read once."""
    if options.set == MODULES:
        return whole_modules(options.tag)
    file = folder / "examples.pickle"
    if not file.exists():
        if not options.provider:
            raise BadInput("Name the provider's git repository, as in: make coverage PROVIDER=path")
        folder.mkdir(parents=True, exist_ok=True)
        write_atomically(file, pickle.dumps(_SETS[options.set](Repository(options.provider, options.tag))))
    return list(pickle.loads(file.read_bytes()))


def _select(examples: list[Example], options: argparse.Namespace, results: Results) -> list[Example]:
    def matches(example: Example, glob: str) -> bool:
        return fnmatchcase(example.name, glob) or fnmatchcase(example.name, f"azurerm_{glob}")

    chosen = [each for each in examples if each.files]
    for glob in options.globs:
        if not any(matches(each, glob) for each in chosen):
            if not any(matches(each, glob) for each in examples):
                raise BadInput(f"No example at {options.tag} matches {glob}.")
            print(f"The measure leaves out {glob}.", file=sys.stderr)
    if options.globs:
        chosen = [each for each in chosen if any(matches(each, glob) for glob in options.globs)]
    if wanted := {name.lower().removeprefix("microsoft.") for name in options.namespace}:
        if unknown := wanted - {each.namespace.lower().removeprefix("microsoft.") for each in examples}:
            raise BadInput(f"No example has the namespace {', '.join(sorted(unknown))}. See --list.")
        chosen = [each for each in chosen if each.namespace.lower().removeprefix("microsoft.") in wanted]
    if options.most_used:
        if options.set != "docs":
            raise BadInput("--most-used goes with --set docs, whose examples are named after types.")
        by_name = {each.name: each for each in chosen}
        chosen = [by_name[name] for name in lists.most_used() if name in by_name]
    if options.failed:
        chosen = [each for each in chosen if (result := results.get(each.name)) and not result.passed]
    return chosen


def _measure(
    everything: list[Example], chosen: list[Example], options: argparse.Namespace, results: Results
) -> int:
    due = [each for each in chosen if options.again or options.failed or not results.get(each.name)]
    faults = []
    if due and not options.report:
        from tools.coverage.batch import run_all  # It brings in the whole cloud.

        faults = run_all(due, options.tag.removeprefix("v"), _commit(), results, options.jobs)
    if options.record:
        record(everything, results, options.set, options.tag, RECORDED)
    found = [result for each in chosen if (result := results.get(each.name))]
    print(*report.summary(found, len(chosen), lists.broken(options.set, options.tag)), sep="\n")
    return 3 if faults else 0 if all(result.passed for result in found) else 1


def _commit() -> str:
    command = ["git", "--no-optional-locks", "describe", "--always", "--exclude=*"]
    return subprocess.run(
        command, cwd=lists.PROJECT, capture_output=True, text=True, check=False
    ).stdout.strip()


if __name__ == "__main__":
    try:
        status = main()
        sys.stdout.flush()
    except BrokenPipeError:  # The reader, such as `head`, has had enough.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Python flushes once more at exit.
        status = 128 + signal.SIGPIPE
    sys.exit(status)
