"""A working copy holds what the module needs, and nothing leads from it back to the original."""

import pytest

from azure_harness.terraform.configuration import copy_module
from tests.support.trees import read_tree, write_tree


@pytest.fixture
def repo(tmp_path):
    return tmp_path / "repo"


@pytest.fixture
def into(tmp_path):
    return tmp_path / "copy"


def test_state_and_clutter_stay_behind(repo, into):
    kept = {"main.tf": "", "a.auto.tfvars": "", "scripts/run.sh": ""}
    clutter = [".git/HEAD", ".terraform/x", ".fakeazure/x", "env/pyvenv.cfg"]
    states = ["terraform.tfstate", "terraform.tfstate.backup", "terraform.tfstate.d/dev/x"]
    write_tree(repo, kept | dict.fromkeys(clutter + states, ""))
    (repo / "scripts/run.sh").chmod(0o555)
    copy = copy_module(repo, into)
    assert (copy, read_tree(copy)) == (into / "repo", kept)
    assert (copy / "scripts/run.sh").stat().st_mode & 0o777 == 0o755


def test_modules_and_files_above_the_root_come_along_and_nothing_else(repo, into):
    needed = {
        "envs/prod/main.tf": """
            module "net" { source = "../../modules/net" }
            locals {
              common = file("../common.yaml")
              sizes  = file("${path.root}/../sizes/${lower("A")}${var.env}.json")
              name   = trimprefix(var.name, "../")
            }
        """,
        "envs/common.yaml": "",
        "envs/sizes/aprod.json": "",
        "modules/net/main.tf": 'locals { key = file("${path.module}/../../keys/id.pub") }',
        "keys/id.pub": "",
    }
    write_tree(repo, needed | {"envs/dev/main.tf": "", "keys/id": "", "modules/other/main.tf": ""})
    assert copy_module(repo / "envs/prod", into) == into / "envs/prod"
    assert read_tree(into) == needed


def test_an_example_inside_the_module_that_it_calls(repo, into):
    files = {"main.tf": "", "examples/basic/main.tf": 'module "it" { source = "../.." }'}
    copy = copy_module(write_tree(repo, files) / "examples/basic", into)
    assert read_tree(copy.parents[1]) == files


def test_a_file_that_terraform_will_write_above_the_root_lands_inside_the_copy(repo, into):
    write_tree(repo, {"a/b/main.tf": 'locals { out = "${path.module}/../../out.txt" }'})
    assert (copy_module(repo / "a/b", into) / "../../out.txt").resolve().is_relative_to(into)


def test_a_write_through_any_link_stays_in_the_copy(repo, into):
    files = {
        "root/main.tf": 'module "net" { source = "./net" }',
        "shared.tf": "# shared",
        "library/net/main.tf": 'module "tags" { source = "../tags" }',
        "library/tags/main.tf": "# tags",
        "unrelated.txt": "",
    }
    write_tree(repo, files)
    links = {"shared.tf": "../shared.tf", "net": repo / "library/net", "up": "..", "gone": "x", "me": "me"}
    for name, target in links.items():
        (repo / "root" / name).symlink_to(target)
    copy = copy_module(repo / "root", into)
    assert (copy / "shared.tf").read_text() == "# shared"
    assert (copy / "net/../tags/main.tf").read_text() == "# tags"
    assert not (copy / "up/unrelated.txt").exists()
    for name in ("shared.tf", "net/main.tf", "up/unrelated.txt", "gone"):
        (copy / name).write_text("changed")
    assert {name: (repo / name).read_text() for name in files} == files
    assert not (repo / "root/x").exists()


def test_a_copy_inside_the_original_does_not_copy_itself(repo):
    write_tree(repo, {"main.tf": "", "work/earlier.txt": ""})
    assert read_tree(copy_module(repo, repo / "work")) == {"main.tf": ""}


@pytest.mark.parametrize("is_repository", [True, False])
def test_what_lies_outside_the_project_is_linked_to_and_never_copied(
    tmp_path, into, monkeypatch, is_repository
):
    home = write_tree(tmp_path / "home", {".ssh/id_rsa": "KEY", "notes/a": "NOTE", "vars/a.tfvars": "a = 1"})
    monkeypatch.setenv("HOME", str(home))
    text = 'locals { a = ["../../.ssh/id_rsa", "${path.module}/../..", "../.git/config"] }'
    repo = write_tree(
        home / "repo", {"root/main.tf": text, **({".git/config": "TOKEN"} if is_repository else {})}
    )
    for name, target in {"key": ".ssh/id_rsa", "notes": "notes", "terraform.tfvars": "vars/a.tfvars"}.items():
        (repo / "root" / name).symlink_to(home / target)
    copy = copy_module(repo / "root", into)
    copied = {each.read_text() for each in into.rglob("*") if each.is_file() and not each.is_symlink()}
    assert copied == {text, "a = 1"}
    assert (copy / "../../.ssh/id_rsa").resolve() == (copy / "key").resolve() == home / ".ssh/id_rsa"
