"""The coverage tool, on a tiny invented provider repository."""

import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from azure_harness.results import ActionResult, ProcessResult
from azure_harness.terraform.state import State
from fake_azure import Cloud, Exchange
from tools.coverage.__main__ import main
from tools.coverage.causes import cause_of
from tools.coverage.examples import PROVIDER_BLOCK, Example, from_folders, from_pages
from tools.coverage.modules import whole_modules
from tools.coverage.page import coverage_page
from tools.coverage.recording import record
from tools.coverage.repository import Repository
from tools.coverage.results import Result, Results
from tools.coverage.running import types_in
from tools.coverage.watchdog import MAX_REPEATS, Watchdog

TAG = "v4.74.0"
ID = "/subscriptions/0/resourceGroups/g/providers/Contoso.Toys/kites/red"
GROUP = 'resource "azurerm_resource_group" "a" {\n  name = "a"\n  location = "eastus"\n}\n'


def page(name, body="", before=""):
    block = f'```hcl\n{before}resource "azurerm_{name}" "a" {{{body}}}\n```'
    return f"```hcl\nlocals {{}}\n```\n{block}\n```shell\nterraform import azurerm_{name}.a {ID}\n```"


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    root = tmp_path_factory.mktemp("provider")
    pages = {
        "resource_group": f"```hcl\n{GROUP}```",
        "kite": page("kite"),
        "kite_string": page("kite_string", before='data "azurerm_client_config" "a" {}\n').replace(ID, "x"),
        "variable": page("variable", "name = var.name"),
        "file": page("file", 'key = filebase64("a")'),
        "lookup": page("lookup", before='data "azurerm_subnet" "a" {}\n'),
        "foreign": page("foreign", before='resource "azuread_user" "a" {}\n'),
    }
    files = {f"website/docs/r/{name}.html.markdown": text for name, text in pages.items()} | {
        "internal/services/toys/registration.go": '"azurerm_kite": a(),\n"azurerm_kite_string": b(),\n',
        "examples/easy/main.tf": GROUP + 'variable "prefix" {}\nvariable "size" {\n  default = 1\n}\n',
        "examples/ssh/main.tf": GROUP,
        "examples/ssh/modules/a/main.tf": 'resource "null_resource" "a" {\n  provisioner "file" {}\n}\n',
        "examples/hard/main.tf": GROUP + 'variable "password" {\n  type = string\n}\n',
    }
    for path, text in files.items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_text(text)
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.com"]
    for command in (["init"], ["add", "."], ["commit", "-m", "Pages"], ["tag", TAG]):
        subprocess.run([*git, *command], cwd=root, check=True, capture_output=True)
    return Repository(root, TAG)


def test_the_measure_takes_only_what_stands_alone(repository):
    taken = {each.name: each for each in from_pages(repository) if each.files}
    assert list(taken) == ["azurerm_kite", "azurerm_kite_string", "azurerm_resource_group"]
    assert taken["azurerm_resource_group"].files == {"main.tf": (GROUP + PROVIDER_BLOCK).encode()}
    assert taken["azurerm_kite"].azure_type == "Contoso.Toys/kites"
    assert taken["azurerm_kite_string"].namespace == "Contoso.Toys"


def test_a_folder_is_given_a_prefix_and_nothing_else(repository):
    taken = {each.name: each.variables for each in from_folders(repository) if each.files}
    assert taken == {"easy": ("-var=prefix=example",)}


@pytest.mark.parametrize(
    ("selection", "names"),
    [
        (["*_string"], ["kite_string"]),
        (["--namespace", "contoso.toys"], ["kite", "kite_string"]),
        (["--most-used"], ["resource_group"]),
        (["--failed"], ["kite"]),
    ],
)
def test_selection(repository, tmp_path, capsys, selection, names):
    Results(tmp_path / TAG / "docs").put(Result("azurerm_kite", "abc", 1, "hangs"))
    assert main(["--provider", str(repository.path), "--results", str(tmp_path), "--list", *selection]) == 0
    listed = [line.split("\t")[0] for line in capsys.readouterr().out.splitlines()]
    assert listed == [f"azurerm_{name}" for name in names]


def test_an_unknown_tag_is_bad_input(repository, tmp_path, capsys):
    assert main(["--provider", str(repository.path), "--results", str(tmp_path), "--tag", "v0"]) == 2
    assert "Cannot read v0" in capsys.readouterr().err


def test_the_page_keeps_what_was_recorded_and_says_what_has_not_run(repository, tmp_path):
    for result in (Result("azurerm_kite", "abc", 1, "hangs"), Result("azurerm_resource_group", "abc", 1)):
        (results := Results(tmp_path / result.name)).put(result)
        record(from_pages(repository), results, "docs", TAG, tmp_path)
    text = coverage_page(tmp_path)
    assert f"| docs | {TAG} | 1 | 1 | 1 | 3 | 4 |" in text
    assert "| `azurerm_kite` | Contoso.Toys/kites | generic | failed: hangs |" in text
    assert "| `azurerm_kite_string` |  |  | not run |" in text


def test_a_module_gets_the_files_of_its_provider_major(tmp_path):
    for path in ("main.tf", "disk.tf", "azurerm-3/disk.tf", "azurerm-4/new.tf"):
        (file := tmp_path / "shop" / path).parent.mkdir(parents=True, exist_ok=True)
        file.write_text(path)
    (old,), (new,) = whole_modules("v3.62.1", [tmp_path]), whole_modules(TAG, [tmp_path])
    assert old.files == {"main.tf": b"main.tf", "disk.tf": b"azurerm-3/disk.tf"}
    assert new.files == {"main.tf": b"main.tf", "disk.tf": b"disk.tf", "new.tf": b"azurerm-4/new.tf"}


def test_only_what_was_made_counts_as_held():
    resources = [
        {"mode": "managed", "type": "azurerm_lb", "name": "a", "instances": [{}]},
        {"mode": "managed", "type": "azurerm_image", "name": "a", "instances": []},
        {"mode": "data", "type": "azurerm_subnet", "name": "a", "instances": [{}]},
    ]
    assert types_in(State.from_json({"resources": resources})) == ["azurerm_lb"]


def test_a_most_used_type_goes_round_by_its_example_or_by_a_module_that_passed_on_that_version(tmp_path):
    def keep(set_name, tag, *outcomes):
        results = Results(tmp_path / tag / set_name)
        for result in outcomes:
            results.put(result)
        examples = [Example(each.name, "", "", {"main.tf": b""}) for each in outcomes]
        record(examples, results, set_name, tag, tmp_path)
        record(examples, Results(tmp_path / "nothing"), set_name, tag, tmp_path)

    failing = [Result(name, "abc", 1, "hangs") for name in ("azurerm_subnet", "azurerm_image")]
    for tag in (TAG, "v3.62.1"):
        keep("docs", tag, Result("azurerm_lb", "abc", 1), *failing)
    good = Result("good", "abc", 1, types=["azurerm_lb", "azurerm_subnet", "azurerm_kite"])
    keep("modules", TAG, good, Result("bad", "abc", 1, "hangs", types=["azurerm_image"]))
    text = coverage_page(tmp_path)
    assert f"| {TAG} | 3 | 2 | 1 | 1 | `azurerm_image` | `azurerm_resource_group`, " in text
    assert "| v3.62.1 | 3 | 1 | 1 | 0 | `azurerm_subnet`, `azurerm_image` |" in text
    assert "| `bad` | failed: hangs |" in text


@pytest.mark.parametrize("output", ["--list", "--source"])
def test_a_reader_that_has_gone_causes_no_traceback(tmp_path, output):
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "tools.coverage", "--set", "modules", "--results", tmp_path, output]
    done = subprocess.run(
        command, cwd=Path(__file__).parents[2], stdout=writer, stderr=subprocess.PIPE, check=False
    )
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


PUT = Exchange(
    number=1, method="PUT", host="management.azure.com", path=ID, query={}, status=201, depth="shape"
)
KITE = "Contoso.Toys/kites/*"
PLAN = """  # azurerm_kite.a will be updated in-place
  ~ resource "azurerm_kite" "a" {
      ~ tail = 1 -> 2
      ~ url  = "a" -> (known after apply)
    }
"""


@pytest.mark.parametrize(
    ("status", "output", "answer", "kind", "detail"),
    [
        (0, "", {"status": 500}, "server crash", f"PUT {KITE}"),
        (
            1,
            "panic: nil\n\tx/internal/services/toys/kite.go:7 +0x1",
            {},
            "provider crash",
            "services/toys/kite.go:7",
        ),
        (1, 'Error: kite "red": unexpected status 201', {}, "unexpected status", f"PUT {KITE} -> 201"),
        (
            1,
            'Error: kite "red"',
            {"status": 501, "error_code": "FakeAzureNotImplemented"},
            "501 not modelled",
            f"PUT {KITE}",
        ),
        (
            1,
            'Error: kite "red"',
            {"status": 400, "refused_by": "a.b"},
            "refused by a rule",
            f"a.b: PUT {KITE}",
        ),
        (1, "Error: Unsupported argument", {}, "invalid example", "Unsupported argument"),
        (2, PLAN, {}, "unsettled attribute", "azurerm_kite: tail"),
    ],
)
def test_causes(status, output, answer, kind, detail):
    acted = ActionResult.of_processes(
        "plan" if status == 2 else "apply", ProcessResult((), status, output, 1)
    )
    cause = cause_of(acted, [replace(PUT, **answer)], None)
    assert (cause.kind, cause.detail) == (kind, detail)


def test_the_watchdog_names_a_request_that_repeats_while_nothing_is_made():
    cloud = Cloud()
    watchdog, groups = (
        Watchdog(cloud.journal),
        f"/subscriptions/{cloud.identity.subscription_id}/resourceGroups",
    )
    for name in ("a", "b"):
        cloud.arm("PUT", f"{groups}/{name}", {"location": "eastus"})
        for _ in range(MAX_REPEATS - 1):
            cloud.arm("GET", groups)
    assert watchdog.look() is None
    cloud.arm("GET", groups)
    alarm = watchdog.look()
    assert (alarm.cause, alarm.exchange.path) == ("polls without end", groups)


@pytest.mark.e2e
def test_a_run_is_stored_and_resumed(repository, tmp_path):
    def coverage(*arguments):
        command = [
            sys.executable,
            "-m",
            "tools.coverage",
            "--provider",
            repository.path,
            "--results",
            tmp_path,
        ]
        return subprocess.run(
            [*command, *arguments], cwd=Path(__file__).parents[2], capture_output=True, text=True, check=False
        )

    first, second = coverage("kite", "resource_group"), coverage("kite", "resource_group")
    assert (first.returncode, second.returncode) == (1, 1)
    assert "azurerm_resource_group (" in first.stdout
    assert "azurerm_resource_group (" not in second.stdout
    assert second.stdout.startswith("invalid example (1)")
    assert second.stdout.endswith("1 of 2 pass, 1 fail, 0 not run.\n")
    assert "Invalid resource type" in coverage("--show", "kite").stdout
