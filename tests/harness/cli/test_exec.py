"""`fakeazure exec`, through the real command line."""

import json
import os
import signal
import sys

import pytest

from tests.support.cli import fakeazure, started
from tests.support.configurations import NO_PROVIDER, resource_group
from tests.support.trees import write_tree

# Signs in and sends one request, with nothing but the environment to go by.
REQUEST = """
import json, os, sys, urllib.error, urllib.parse, urllib.request as web
e = os.environ
assert e["HTTPS_PROXY"].startswith("http://127.0.0.1:")
form = dict(grant_type="client_credentials", client_id=e["ARM_CLIENT_ID"],
            client_secret=e["ARM_CLIENT_SECRET"], scope="https://management.azure.com/.default")
login = f"https://login.microsoftonline.com/{e['ARM_TENANT_ID']}/oauth2/v2.0/token"
token = json.load(web.urlopen(login, urllib.parse.urlencode(form).encode()))["access_token"]
url = f"https://management.azure.com/subscriptions/{e['ARM_SUBSCRIPTION_ID']}/resourcegroups/a?api-version=2021-04-01"
body = json.dumps({"location": sys.argv[2]}).encode() if sys.argv[2:] else None
headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
try:
    print(web.urlopen(web.Request(url, body, headers, method=sys.argv[1])).status)
except urllib.error.HTTPError as error:
    print(error.code)
    sys.exit(1)
"""


def request(folder, *args, options=()):
    return fakeazure("exec", *options, "--", sys.executable, "-c", REQUEST, *args, cwd=folder)


def test_streams_and_exit_status_pass_through(tmp_path):
    result = fakeazure("exec", "sh", "-c", "cat; echo err >&2; exit 42", cwd=tmp_path, stdin="in\n")
    assert (result.returncode, result.stdout, result.stderr) == (42, "in\n", "err\n")
    assert (tmp_path / ".fakeazure/.gitignore").read_text() == "*\n"


def test_inherited_credentials_and_proxies_never_reach_the_command(tmp_path):
    names = [
        *("ARM_CLIENT_SECRET", "ARM_ACCESS_KEY", "ARM_OIDC_TOKEN", "AZURE_CONFIG_DIR", "AZURE_STORAGE_KEY"),
        *("HTTPS_PROXY", "https_proxy", "NO_PROXY", "no_proxy", "ALL_PROXY", "SSL_CERT_FILE", "MSI_SECRET"),
        *(
            "IDENTITY_ENDPOINT",
            "ACTIONS_ID_TOKEN_REQUEST_TOKEN",
            "SYSTEM_ACCESSTOKEN",
            "TF_TOKEN_app_terraform_io",
        ),
        *("TF_CLI_ARGS", "TF_CLI_CONFIG_FILE", "TF_DATA_DIR", "TF_WORKSPACE", "TF_PLUGIN_CACHE_DIR"),
    ]
    kept = {"TF_VAR_name": "mine", "TF_LOG": "debug", "UNRELATED": "kept"}
    show = "import json, os; print(json.dumps(dict(os.environ)))"
    result = fakeazure(
        "exec", sys.executable, "-c", show, cwd=tmp_path, env=dict.fromkeys(names, "real!") | kept
    )
    seen = json.loads(result.stdout)
    assert "real!" not in result.stdout
    assert kept.items() <= seen.items()
    assert seen["ARM_MSI_ENDPOINT"].startswith(seen["https_proxy"])
    assert seen["AZURE_CONFIG_DIR"].startswith(str(tmp_path))


def test_the_cloud_is_kept_until_fresh_and_refusals_are_explained(tmp_path):
    assert request(tmp_path, "PUT", "westeurope").stdout == "201\n"
    refused = request(tmp_path, "PUT", "eastus")
    assert refused.returncode == 1
    assert "409 InvalidResourceGroupLocation" in refused.stderr
    assert "Refused by rule" in refused.stderr
    assert request(tmp_path, "GET", options=["--fresh"]).stdout == "404\n"
    assert request(tmp_path, "GET").stdout == "404\n"


def test_a_second_exec_joins_the_first_which_waits_for_it(tmp_path):
    wait = ["exec", "sh", "-c", "echo ready; read _; echo $HTTPS_PROXY"]
    with started(*wait, cwd=tmp_path) as first:
        first.stdout.readline()
        assert request(tmp_path, "PUT", "westeurope").stdout == "201\n"
        assert "Refused by rule" in request(tmp_path, "PUT", "eastus").stderr
        fresh = request(tmp_path, "GET", options=["--fresh"])
        assert (fresh.returncode, "--fresh cannot take effect" in fresh.stderr) == (2, True)
        with started(*wait, cwd=tmp_path) as second:
            second.stdout.readline()
            print(file=first.stdin, flush=True)
            assert "Waiting for another" in first.stderr.readline()
            assert second.communicate("\n")[0] == first.communicate()[0]
    assert first.returncode == 0


@pytest.mark.parametrize(
    ("files", "args", "status", "message"),
    [
        ({}, ["--", "no-such-tool"], 2, "Command not found: no-such-tool"),
        ({}, ["--without-rule", "no.such-rule", "true"], 2, "no.such-rule"),
        ({}, ["--terraform", "1.5.7", "--tofu", "1.9.1", "true"], 2, "not both"),
        ({}, ["--timeout", "0.2", "sleep", "600"], 3, "timed out after 0.2 s"),
        ({".fakeazure/format": "3"}, ["true"], 2, "Upgrade fakeazure"),
        ({".fakeazure/cloud.json": "{"}, ["true"], 2, "--fresh"),
        ({".fakeazure": ""}, ["true"], 3, "Cannot keep a cloud"),
    ],
)
def test_an_expected_error_is_one_line(tmp_path, files, args, status, message):
    result = fakeazure("exec", *args, cwd=write_tree(tmp_path, files))
    assert result.returncode == status
    [line] = result.stderr.splitlines()
    assert message in line
    assert {name: (tmp_path / name).read_text() for name in files} == files


def test_another_seed_needs_a_fresh_cloud(tmp_path):
    assert fakeazure("exec", "--seed", 5, "true", cwd=tmp_path).returncode == 0
    assert fakeazure("exec", "true", cwd=tmp_path).returncode == 0
    assert "made with seed 5" in fakeazure("exec", "--seed", 6, "true", cwd=tmp_path).stderr


def test_an_interrupt_of_the_whole_group_is_delivered_once(tmp_path):
    script = "trap 'echo interrupted; exit 5' INT; echo ready; while :; do sleep 0.05; done"
    with started("exec", "sh", "-c", script, cwd=tmp_path) as process:
        process.stdout.readline()
        os.killpg(process.pid, signal.SIGINT)
        assert (process.communicate()[0], process.returncode) == ("interrupted\n", 5)


@pytest.mark.e2e
def test_init_apply_and_plan_as_three_calls(tmp_path):
    write_tree(tmp_path, {"main.tf": resource_group()})
    for args in (["init"], ["apply", "-auto-approve"], ["plan", "-detailed-exitcode"]):
        result = fakeazure("exec", "--", "terraform", *args, cwd=tmp_path)
        assert result.returncode == 0, result.stdout + result.stderr
    assert "No changes" in result.stdout
    assert sorted(path.name for path in tmp_path.iterdir()) == [".fakeazure", "main.tf"]


@pytest.mark.e2e
def test_a_script_may_rewrite_the_configuration_and_the_provider_version(tmp_path):
    script = """
        set -e
        terraform init
        terraform apply -auto-approve
        sed -i 's/3.62.1/4.74.0/' main.tf
        terraform init
        terraform plan -detailed-exitcode
        rm ".fakeazure/rehearsal$PWD/terraform.tfstate"
        terraform apply -auto-approve
    """
    write_tree(tmp_path, {"main.tf": resource_group("3.62.1"), "script.sh": script})
    result = fakeazure("exec", "--", "bash", "script.sh", cwd=tmp_path)
    assert result.returncode == 1
    assert "No changes" in result.stdout
    assert "already exists" in result.stderr
    assert (result.stderr.count("azurerm 3.62.1"), result.stderr.count("azurerm 4.74.0")) == (1, 1)


@pytest.mark.e2e
@pytest.mark.parametrize(
    ("option", "message"), [("3.62.1", "breaks the constraint"), ("3.999.0", "3.999.0 is not available")]
)
def test_a_version_that_is_forbidden_or_missing_is_bad_input(tmp_path, option, message):
    write_tree(tmp_path, {"main.tf": resource_group("4.74.0") + NO_PROVIDER})
    result = fakeazure("exec", "--azurerm", option, "terraform", "init", cwd=tmp_path)
    assert (result.returncode, message in result.stderr) == (2, True)


def test_a_role_limits_one_command(tmp_path):
    assert request(tmp_path, "PUT", "eastus", options=("--role", "Reader")).stdout == "403\n"
    assert request(tmp_path, "PUT", "eastus").stdout == "201\n"
    assert request(tmp_path, "GET", options=("--role", "Reader")).stdout == "200\n"
    assert request(tmp_path, "GET", options=("--role", "none")).stdout == "403\n"
