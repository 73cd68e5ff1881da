"""The pytest plugin. Every pytest run loads this file, so all else is imported only when it is needed."""

from __future__ import annotations

import re
from argparse import ArgumentTypeError
from collections.abc import Generator, Iterator
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from azure_harness.testing import Azure, Workspace
    from azure_harness.toolchain import ToolChoice

_TOOL_FIXTURES = ("_fakeazure_tools", "_fakeazure_module_tools")


def pytest_addoption(parser: pytest.Parser) -> None:
    add = parser.getgroup("fakeazure", "real Terraform against a fake Azure").addoption
    for tool in ("terraform", "tofu", "azurerm"):
        add(
            f"--fakeazure-{tool}",
            action="extend",
            type=lambda text: text.split(","),
            metavar="V[,V]",
            help=f"Run with each of these versions of {tool}, whatever markers and scenarios say.",
        )
    add(
        "--fakeazure-provider",
        action="append",
        type=_provider,
        metavar="NAME=V",
        help="Use this version of a provider, whatever is locked. Repeatable.",
    )
    add("--fakeazure-provider-mirror", type=_folder, metavar="DIR", help="Your own mirror of providers.")
    add(
        "--fakeazure-allow-host",
        action="append",
        metavar="HOST",
        help="Let modules and other providers reach this host. Repeatable.",
    )
    add(
        "--fakeazure-allow-read",
        action="append",
        type=Path,
        metavar="PATH",
        help="Let the module read this file or folder. Repeatable.",
    )
    add(
        "--fakeazure-pass-env",
        action="append",
        metavar="NAME",
        help="Let the module see this variable. Repeatable.",
    )
    add(
        "--fakeazure-unconfined",
        action="store_true",
        help="Let the module use your files, variables and network.",
    )
    add(
        "--fakeazure-catalog",
        action="append",
        type=_file,
        metavar="FILE",
        help="Add rules and resource types. Repeatable.",
    )
    add("--fakeazure-as-of", type=date.fromisoformat, metavar="DATE", help="Azure's date.")
    add("--fakeazure-seed", type=int, metavar="N", help="What ids, keys and addresses derive from.")
    add("--fakeazure-timeout", type=_seconds, metavar="S", help="Stop a command after S seconds.")
    add(
        "--fakeazure-without-rule",
        action="append",
        metavar="NAME",
        help="Switch off a rule, or remove a scenario's fault. Repeatable.",
    )
    add("--fakeazure-real-time", action="store_true", help="No warm provider, and every wait in full.")
    add("--fakeazure-strict", action="store_true", help="Fail on a request that the fake does not model.")
    add("--fakeazure-causes", action="store_true", help="Also test that scenarios fail without their causes.")
    add("--fakeazure-shard", type=_shard, metavar="I/N", help="Run the Ith of N equal parts of the tests.")


def _provider(text: str) -> str:
    from azure_harness.errors import BadInput
    from azure_harness.toolchain.choice import chosen_providers

    try:
        if "azurerm" in chosen_providers([text]):
            raise pytest.UsageError(
                "Choose azurerm with --fakeazure-azurerm, which names it in each test's id."
            )
    except BadInput as error:
        raise pytest.UsageError(f"--fakeazure-provider: {error}") from None
    return text


def _folder(text: str) -> Path:
    if not Path(text).is_dir():
        raise ArgumentTypeError(f"'{text}' is not a folder")
    return Path(text).resolve()


def _file(text: str) -> Path:
    if not Path(text).is_file():
        raise ArgumentTypeError(f"'{text}' is not a file")
    return Path(text).resolve()


def _seconds(text: str) -> float:
    if not re.fullmatch(r"\d+(\.\d+)?", text) or not float(text):
        raise ArgumentTypeError(f"'{text}' is not a number of seconds above 0")
    return float(text)


def _shard(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d+)/(\d+)", text)
    if not match or not 1 <= int(match[1]) <= int(match[2]):
        raise ArgumentTypeError(f"'{text}' is not I/N with I from 1 to N, such as 2/4")
    return int(match[1]), int(match[2])


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line(
        "markers",
        "fakeazure(module, vars, terraform, tofu, azurerm, providers, seed, without_rules, catalogs, "
        "as_of, real_time, timeout): what the azure and terraform fixtures run. "
        "A list of versions gives one test for each.",
    )


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    if file_path.name != "scenario.yaml" or not (parent.session.isinitpath(file_path) or _is_ours(file_path)):
        return None
    from azure_harness.testing.collection import ScenarioFile

    return ScenarioFile.from_parent(parent, path=file_path)


def _is_ours(file: Path) -> bool:
    """Other tools use this file name too."""
    if any(any(file.parent.glob(pattern)) for pattern in ("*.tf", "*.tf.json", "*.tofu")):
        return True
    text = file.read_bytes().replace(b"\0", b"").decode("ascii", "ignore")  # UTF-8 or UTF-16
    return all(re.search(rf"^{key}:", text, re.MULTILINE) for key in ("title", "steps"))


def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    for fixture in _TOOL_FIXTURES:
        if fixture in metafunc.fixturenames:
            from azure_harness.testing.options import parametrize_versions

            parametrize_versions(metafunc, fixture, for_module=fixture == "_fakeazure_module_tools")


def pytest_itemcollected(item: pytest.Item) -> None:
    if any(fixture in getattr(item, "fixturenames", ()) for fixture in _TOOL_FIXTURES):
        item.add_marker("fakeazure")


@pytest.hookimpl(trylast=True)  # After -k and -m, so that what is left is shared evenly.
def pytest_collection_modifyitems(config: pytest.Config, items: list[pytest.Item]) -> None:
    if shard := config.getoption("fakeazure_shard"):
        index, count = shard
        # Neighbours cost about the same, so dealing them out like cards balances time as well as number.
        ours = set(sorted(items, key=lambda item: item.nodeid)[index - 1 :: count])
        config.hook.pytest_deselected(items=[item for item in items if item not in ours])
        items[:] = [item for item in items if item in ours]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item: pytest.Item) -> Generator[None, pytest.TestReport, pytest.TestReport]:
    report = yield
    if item.get_closest_marker("fakeazure") and (report.longrepr or report.sections):
        from azure_harness.testing.fixtures import hide_in_report

        hide_in_report(item, report)
    return report


def pytest_sessionfinish(session: pytest.Session) -> None:
    """More shards than tests is no failure. The first shard still fails if there are no tests at all."""
    shard = session.config.getoption("fakeazure_shard")
    if shard and shard[0] > 1 and session.exitstatus == pytest.ExitCode.NO_TESTS_COLLECTED:
        session.exitstatus = pytest.ExitCode.OK


@pytest.fixture
def _fakeazure_tools(request: pytest.FixtureRequest) -> ToolChoice | None:
    return getattr(request, "param", None)


@pytest.fixture(scope="module")
def _fakeazure_module_tools(request: pytest.FixtureRequest) -> ToolChoice | None:
    return getattr(request, "param", None)


@pytest.fixture
def azure(request: pytest.FixtureRequest, _fakeazure_tools: ToolChoice | None) -> Iterator[Azure]:
    """A fresh fake Azure for this test."""
    from azure_harness.testing.fixtures import serve_azure

    yield from serve_azure(request, _fakeazure_tools)


@pytest.fixture(scope="module")
def module_azure(
    request: pytest.FixtureRequest, _fakeazure_module_tools: ToolChoice | None
) -> Iterator[Azure]:
    """One fake Azure for all the tests of a file: deploy once, and restore a snapshot for each."""
    from azure_harness.testing.fixtures import serve_azure

    yield from serve_azure(request, _fakeazure_module_tools)


@pytest.fixture
def terraform(request: pytest.FixtureRequest, azure: Azure) -> Workspace:
    """Terraform, pointed at `azure`, on a copy of the module that the fakeazure marker names."""
    from azure_harness.testing.fixtures import marked_workspace

    return marked_workspace(request, azure)
