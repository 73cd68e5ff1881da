"""What somebody's first mistakes are answered with."""

import socket

import pytest

from tests.support.cli import fakeazure
from tests.support.scenarios import write_steps
from tests.support.trees import write_tree

APPLY = "- {name: Apply, terraform: apply}"
SET_TWICE = 'output "a" {\n  value = 1\n  value = 2\n}\n'


@pytest.mark.e2e
@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (SET_TWICE, "Attribute redefined on main.tf line 3"),
        ('ouptut "a" {\n  value = 1\n}\n', "Unsupported block type on main.tf line 1"),
    ],
)
def test_a_scenario_whose_configuration_terraform_cannot_load_is_bad_input(tmp_path, text, fault):
    done = fakeazure("run", write_steps(tmp_path, APPLY, {"main.tf": text}))
    assert done.returncode == 2, done.stdout + done.stderr
    assert "step 1: The configuration does not load:" in done.stderr
    assert (done.stdout + done.stderr).count(fault) == 1


@pytest.mark.e2e
def test_a_step_may_expect_that_the_configuration_does_not_load(tmp_path):
    steps = "- {name: Apply, terraform: apply, expect: {fails: Attribute redefined}}"
    done = fakeazure("run", write_steps(tmp_path, steps, {"main.tf": SET_TWICE}))
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.e2e
def test_a_configuration_that_loads_and_then_fails_is_a_failed_expectation(tmp_path):
    done = fakeazure(
        "run", write_steps(tmp_path, APPLY, {"main.tf": 'output "a" { value = file("gone") }\n'})
    )
    assert (done.returncode, done.stderr) == (1, "")
    assert "Invalid function argument" in done.stdout


@pytest.mark.e2e
def test_init_says_nothing_of_a_lock_file_that_is_not_the_users(tmp_path):
    write_tree(tmp_path, {"main.tf": 'resource "null_resource" "a" {}\n'})
    done = fakeazure("exec", "terraform", "init", cwd=tmp_path)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "lock.hcl" not in done.stdout + done.stderr
    assert not (tmp_path / ".terraform.lock.hcl").exists()


def test_with_no_channel_and_an_empty_cache_the_advice_is_a_mirror(tmp_path):
    module = write_tree(tmp_path / "module", {"main.tf": 'output "a" { value = 1 }\n'})
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        channel = f"http://127.0.0.1:{closed.getsockname()[1]}/channel"
        env = {"FAKEAZURE_CACHE": tmp_path / "cache", "FAKEAZURE_CHANNEL": channel}
        done = fakeazure("check", module, env=env)
    assert done.returncode == 3
    assert "set FAKEAZURE_CHANNEL to a mirror" in done.stderr
    assert "choose" not in done.stderr
