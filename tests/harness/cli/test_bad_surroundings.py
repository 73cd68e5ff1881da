"""Odd paths, broken streams and a strange environment each end in one message and a true exit status."""

import os
import resource
import subprocess
from pathlib import Path

import pytest

from azure_harness.errors import BadInput
from azure_harness.reporting.files import writable
from azure_harness.runtime.environment import Settings
from azure_harness.terraform.configuration import copy_module
from azure_harness.toolchain import ToolChoice
from azure_harness.workflows.check.inputs import Inputs
from azure_harness.workflows.scenario.library import select_runs
from azure_harness.workflows.scenario.runner import run_scenario
from tests.support.cli import COMMAND, fakeazure
from tests.support.scenarios import write_steps
from tests.support.trees import write_tree

OUTPUT = 'output "a" { value = 1 }\n'


def in_shell(script, **options):
    """`"$@"` stands for fakeazure."""
    argv = ["sh", "-c", script, "sh", *COMMAND]
    return subprocess.run(argv, stderr=subprocess.PIPE, text=True, timeout=120, check=False, **options)


@pytest.mark.parametrize(
    ("script", "status", "message"),
    [
        ('"$@" --version >/dev/full', 3, "Cannot write to standard output: No space left on device."),
        ('"$@" cache prune >&-', 2, "Say what to prune"),
        ('"$@" cache prune 2>/dev/full', 2, ""),
        ('mkdir a; cd a; rmdir ../a; "$@" env', 3, "The current folder has been deleted."),
    ],
)
def test_the_status_and_the_message_name_the_real_trouble(tmp_path, script, status, message):
    done = in_shell(script, cwd=tmp_path)
    assert (done.returncode, len(done.stderr.splitlines())) == (status, bool(message))
    assert message in done.stderr


def test_a_reader_that_has_left_is_not_taken_for_a_failed_check():
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as pipe:
        done = in_shell('"$@" --version', stdout=pipe)
    assert (done.returncode, done.stderr) == (141, "")


@pytest.mark.parametrize("name", ["main.tf", "scenario.yaml", "terraform.tfstate", "prod.tfvars.json"])
def test_a_report_never_replaces_an_input(tmp_path, name):
    (tmp_path / name).write_text("mine")
    with pytest.raises(BadInput, match="a report would replace it"):
        writable(tmp_path / name, "--json")


def test_a_report_that_will_not_fit_is_refused_at_the_start(tmp_path):
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        with pytest.raises(BadInput, match="File too large"):
            writable(tmp_path / "report.json", "--json")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert not list(tmp_path.iterdir())


def test_a_loop_of_links_is_one_more_path_that_leads_nowhere(tmp_path):
    write_tree(tmp_path, {"module/main.tf": 'locals { a = file("../loop/../module/main.tf") }\n'})
    (tmp_path / "loop").symlink_to("loop")
    assert (copy_module(tmp_path / "module", tmp_path / "copy") / "main.tf").is_file()
    with pytest.raises(BadInput, match="not a regular file"):
        writable(tmp_path / "loop", "--json")

    steps = "- {files: more, run: ln -s loop loop}\n- {write: {loop/a: text}}"
    scenario = write_steps(tmp_path / "scenario", steps, {"more/a": ""})
    (tmp_path / "scenario/more/loop").symlink_to("loop")
    with pytest.raises(BadInput, match="step 2: Cannot write 'loop/a'"):
        run_scenario(*select_runs([str(scenario)]))


def test_a_module_is_not_checked_without_a_file_whose_link_leads_nowhere(tmp_path):
    module = write_tree(tmp_path / "module", {"main.tf": OUTPUT})
    (module / "shared.tf").symlink_to("../gone.tf")
    with pytest.raises(BadInput, match=r"Cannot read shared\.tf"):
        copy_module(module, tmp_path / "copy")


def test_a_module_needs_a_file_that_terraform_would_read(tmp_path):
    with pytest.raises(BadInput, match="no Terraform files"):
        Inputs(write_tree(tmp_path, {".main.tf": OUTPUT, "folder.tf/a": ""})).verify()


def test_a_path_that_cannot_be_looked_at_is_bad_input():
    with pytest.raises(BadInput, match=r"Cannot read a+: File name too long"):
        Inputs(Path("a" * 300)).verify()


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        (Settings(ToolChoice(version="~no-such-user/terraform")), "is not a file"),
        (Settings(ToolChoice(providers={"azurerm": "latest"})), "is not a version"),
        (Settings(roles=["Raeder"]), "is not a built-in role"),
    ],
)
def test_settings_that_no_run_could_use_are_refused_first(settings, message):
    with pytest.raises(BadInput, match=message):
        settings.verify()


def test_a_script_gets_the_variables_that_terraform_would(tmp_path):
    steps = "- {vars: {a: null, b: ['${x}']}, run: 'echo \"${TF_VAR_a-unset} $TF_VAR_b\"'}"
    result = run_scenario(*select_runs([str(write_steps(tmp_path, steps))]))
    assert result.steps[0].action.output == 'unset ["$${x}"]\n'


@pytest.mark.e2e
def test_a_variable_file_that_does_not_parse_is_bad_input_even_under_a_long_tmpdir(tmp_path):
    """Terraform's own plan exits with 0. It gets that far only if the provider has room for its socket."""
    files = {"main.tf": 'resource "null_resource" "a" {}\n', "terraform.tfvars": "a = = 1\n"}
    (temporary := tmp_path / ("a long name " * 10).strip()).mkdir()
    done = fakeazure("check", write_tree(tmp_path / "module", files), env={"TMPDIR": temporary})
    assert done.returncode == 2, done.stdout + done.stderr
    assert "terraform.tfvars line 1" in done.stderr
    assert "plugin" not in done.stderr
