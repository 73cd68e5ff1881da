import json
from itertools import product

import pytest

from azure_harness.reporting.experiments.matrix import report_matrix
from azure_harness.workflows.experiments.lineup import Release
from azure_harness.workflows.experiments.matrix import Matrix
from azure_harness.workflows.experiments.outcome import Outcome
from azure_harness.workflows.experiments.trial import Trial
from tests.support.cli import fakeazure

OUTCOMES = {
    "P": Outcome("passed", "", "all is well"),
    "F": Outcome("failed", "f", "<script>alert(1)</script>"),
    "G": Outcome("failed", "g", "another way"),
    "?": Outcome("does-not-parse", "x", "no such argument"),
    "_": Outcome("fake-lacks", "x", "no such action"),
}


def matrix(*rows):
    providers = [Release("azurerm", f"3.{minor}.0") for minor in range(len(rows))]
    engines = [Release("terraform", "1.5.7"), Release("tofu", "1.11.5")]
    trials = [Trial(OUTCOMES[mark]) for mark in "".join(rows)]
    return Matrix(providers, engines, dict(zip(product(providers, engines), trials, strict=True)))


def test_cells_that_behave_alike_are_grouped():
    assert [line.text for line in report_matrix(matrix("??", "PP", "PP", "PP", "FG", "P_"))] == [
        "                terraform 1.5.7    tofu 1.11.5",
        "azurerm 3.0.0   D does not parse   D does not parse",
        "azurerm 3.1.0   A passes           A passes",
        "azurerm 3.2.0   A passes           A passes",
        "azurerm 3.3.0   A passes           A passes",
        "azurerm 3.4.0   B fails            C fails",
        "azurerm 3.5.0   A passes           E the fake lacks this",
        "",
        "Behaviours",
        "A  azurerm 3.1.0, 3.2.0, 3.3.0, 3.5.0 under terraform 1.5.7; "
        "azurerm 3.1.0, 3.2.0, 3.3.0 under tofu 1.11.5",
        "   passes: all is well",
        "B  azurerm 3.4.0 under terraform 1.5.7",
        "   fails: <script>alert(1)</script>",
        "C  azurerm 3.4.0 under tofu 1.11.5",
        "   fails: another way",
        "",
        "Not counted as a behaviour",
        "D  azurerm 3.0.0 under terraform 1.5.7 and tofu 1.11.5",
        "   does not parse: no such argument",
        "E  azurerm 3.5.0 under tofu 1.11.5",
        "   the fake lacks this: no such action",
        "",
        "3 behaviours in 12 runs, 3 of them not counted.",
    ]


@pytest.mark.parametrize(
    ("row", "status"), [("PP", 0), ("PF", 1), ("FF", 1), ("P?", 1), ("??", 2), ("?_", 3)]
)
def test_exit_status(row, status):
    assert matrix(row).exit_status == status


def test_a_long_row_of_neighbours_is_shortened():
    grid = matrix(*["PP"] * 4, "FF", "PP")
    assert grid.members(grid.groups[0]).startswith("azurerm 3.0.0 to 3.3.0 (4 releases), 3.5.0 under")


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["matrix", "subnet-deletion"], "Name the versions"),
        (["matrix", "subnet-deletion", "--azurerm", "4..3"], "runs backwards"),
        (["bisect", "subnet-deletion", "--var", "a=1"], "for a module"),
    ],
)
def test_bad_input(words, message):
    result = fakeazure(*words)
    assert (result.returncode, result.stdout) == (2, "")
    assert message in result.stderr


@pytest.mark.e2e
def test_a_module_on_a_release_that_lacks_one_of_its_resources(tmp_path):
    (tmp_path / "main.tf").write_text(
        'provider "azurerm" {\n  features {}\n}\ndata "azurerm_service_plan" "none" {\n  count = 0\n'
        '  name = "a"\n  resource_group_name = "b"\n}\nresource "terraform_data" "a" {}\n'
    )
    versions = ["--azurerm", "2.46.0,4.74.0", "--tofu", "1.11.5"]
    result = fakeazure("matrix", ".", *versions, "--json", "m.json", cwd=tmp_path)
    assert result.returncode == 1, result.stderr
    cells = json.loads((tmp_path / "m.json").read_text())["cells"]
    assert [cell["outcome"]["kind"] for cell in cells] == ["does-not-parse", "passed"]
    assert cells[1]["tools"] == "tofu 1.11.5, azurerm 4.74.0"
    assert "azurerm_service_plan" in result.stdout
    assert sorted(path.name for path in tmp_path.iterdir()) == ["m.json", "main.tf"]


@pytest.mark.e2e
def test_bisect_finds_the_release_that_stopped_deleting_foreign_resources(tmp_path):
    words = [
        "group-with-foreign-resources",
        "--azurerm",
        "2.46.0,4.74.0",
        "--json",
        "b.json",
        "--html",
        "b.html",
    ]
    result = fakeazure("bisect", *words, cwd=tmp_path)
    assert result.returncode == 0, result.stderr
    assert result.stdout.splitlines()[-1] == "The behaviour changes between azurerm 2.46.0 and 4.74.0."
    report = json.loads((tmp_path / "b.json").read_text())
    calls = [(call["change"], call["method"], call["kind"]) for call in report["wire"]["calls"]]
    assert ("dropped", "DELETE", "Microsoft.Resources/resourceGroups") in calls
    assert "- DELETE Microsoft.Resources/resourceGroups" in result.stdout
    assert "Calls added and dropped" in (tmp_path / "b.html").read_text()
