"""`fakeazure serve` and `fakeazure env`."""

import os
import shlex
import socket
import subprocess
import sys
from contextlib import contextmanager

import pytest
import requests

from fake_azure import Cloud
from tests.support.cli import COMMAND, eventually, fakeazure, started
from tests.support.configurations import HANGS_MIDWAY, resource_group
from tests.support.outside import ADDRESS, secure_site
from tests.support.processes import is_running, pid_in
from tests.support.trees import write_tree

POINT_AT_THE_CLOUD = f'eval "$({shlex.join(COMMAND)} env)"'
SDK_CLIENTS = """
import asyncio, os
from azure import identity
from azure.identity import aio
from azure.mgmt.resource.resources import ResourceManagementClient, aio as resources

subscription = os.environ["AZURE_SUBSCRIPTION_ID"]
for credential in (identity.EnvironmentCredential(), identity.ManagedIdentityCredential()):
    print(list(ResourceManagementClient(credential, subscription).resource_groups.list()))

async def main():
    async with aio.ManagedIdentityCredential() as credential:
        async with resources.ResourceManagementClient(credential, subscription) as client:
            print([group async for group in client.resource_groups.list()])

asyncio.run(main())
"""


@pytest.fixture
def project(tmp_path):
    folder = tmp_path / "it's $a `folder`"
    folder.mkdir()
    return folder


@contextmanager
def serve(folder, *options, env=None):
    with started("serve", *options, cwd=folder, env=env) as process:
        process.url = process.stdout.readline().split()[-1]
        yield process


def shell(script, cwd, **env):
    command = ["sh", "-ec", f"{POINT_AT_THE_CLOUD}\n{script}"]
    return subprocess.run(command, cwd=cwd, env=os.environ | env, capture_output=True, text=True, check=False)


def test_a_shell_is_out_of_fast_forwards_reach_and_so_skips_the_polling_delay(project):
    with serve(project):
        assert shell("printenv GO_AZURE_SDK_SKIP_POLLING_DELAY", project).stdout == "true\n"


def test_env_points_a_shell_at_the_server_from_any_folder(project, tmp_path):
    script = 'echo "$HTTPS_PROXY ${ARM_ACCESS_KEY-unset} $TF_VAR_a"; command -v terraform'
    with serve(project) as server:
        for cwd in (project, tmp_path):
            result = shell(script, cwd, ARM_ACCESS_KEY="real", TF_VAR_a="kept")
            assert result.stdout == f"{server.url} unset kept\n{project}/.fakeazure/bin/terraform\n"
        assert fakeazure("exec", "printenv", "HTTPS_PROXY", cwd=project).stdout.strip() == server.url
        second = fakeazure("serve", cwd=project)
        assert (second.returncode, "Another fakeazure" in second.stderr) == (2, True)
    assert server.returncode == 0


def test_a_killed_server_is_not_found_and_its_shim_says_so(project):
    with serve(project) as server:
        server.kill()
    result = fakeazure("env", cwd=project)
    assert (result.returncode, result.stdout) == (2, "")
    assert "fakeazure serve" in result.stderr
    shim = subprocess.run([project / ".fakeazure/bin/terraform"], capture_output=True, text=True, check=False)
    assert (shim.returncode, "has stopped" in shim.stderr) == (3, True)


def test_a_cloud_file_outlasts_its_server_and_has_one_at_a_time(project, tmp_path):
    file = tmp_path / "kept.cloud"
    file.touch()
    (tmp_path / "link").symlink_to(file)
    reseed = (
        "import os, requests; e = os.environ; "
        "headers = {'Authorization': 'Bearer ' + e['FAKEAZURE_CONTROL_TOKEN']}; "
        "requests.post(e['FAKEAZURE_CONTROL_URL'] + '/seed', json={'seed': 6}, headers=headers)"
    )
    subscription = f"{Cloud(seed=6).identity.subscription_id}\n"
    with serve(project, "--cloud", file):
        assert shell(shlex.join([sys.executable, "-c", reseed]), project).returncode == 0
        assert shell("printenv ARM_SUBSCRIPTION_ID", project).stdout == subscription
        second = fakeazure("serve", "--cloud", "link", cwd=tmp_path, timeout=60)
        assert (second.returncode, f"running the cloud in {file}" in second.stderr) == (2, True)
    with serve(tmp_path, "--cloud", file):
        assert shell("printenv ARM_SUBSCRIPTION_ID", tmp_path).stdout == subscription


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--cloud", "main.tf", "--fresh"], "is not a saved cloud"),
        (["--cloud", "missing/cloud"], "No such file"),
        (["--host", "not an address"], "not an IP address"),
    ],
)
def test_bad_options_are_explained_and_harm_no_file(project, options, words):
    write_tree(project, {"main.tf": "# mine"})
    result = fakeazure("serve", *options, cwd=project, timeout=60)
    assert (result.returncode, (project / "main.tf").read_text()) == (2, "# mine")
    assert words in result.stderr


def test_a_port_in_use_is_the_environments_fault(project):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = fakeazure("serve", "--port", taken.getsockname()[1], cwd=project)
    assert (result.returncode, "already in use" in result.stderr) == (3, True)


def test_fakeazure_in_such_a_shell_gets_the_outer_proxy_back(project):
    show = (
        "import os; from azure_harness.runtime.sandbox.variables import restore_outer_network; "
        "restore_outer_network(); "
        "print(os.environ['HTTPS_PROXY'], 'fakeazure' in os.getenv('SSL_CERT_FILE', ''))"
    )
    outer = "http://user:secret@127.0.0.1:9"
    with serve(project, env={"HTTPS_PROXY": outer}):
        result = shell(f"env >&2; {shlex.join([sys.executable, '-c', show])}", project)
    assert result.stdout == f"{outer} False\n"
    assert outer not in result.stderr


def test_beyond_loopback_the_printed_address_and_env_carry_the_secret(project):
    secret = "known-before-the-start"
    with serve(project, "--host", "0.0.0.0", env={"FAKEAZURE_SECRET": secret}) as server:
        result = shell(f"printenv HTTPS_PROXY; {shlex.join([sys.executable, '-c', SDK_CLIENTS])}", project)
    assert server.url.startswith(f"http://fakeazure:{secret}@127.0.0.1:")
    assert result.stdout.split() == [server.url, "[]", "[]", "[]"], result.stderr


def test_beyond_loopback_the_relay_and_the_dashboard_need_the_secret(project, tmp_path):
    with secure_site(tmp_path / "ca.pem") as site, requests.Session() as client:
        site.files["/file"] = b"relayed"
        outer = {"SSL_CERT_FILE": tmp_path / "ca.pem", "no_proxy": ADDRESS}
        with serve(project, "--host", "0.0.0.0", "--allow-host", ADDRESS, env=outer) as server:
            client.trust_env, client.verify = False, str(project / ".fakeazure/trust/ca.pem")
            with pytest.raises(requests.exceptions.ProxyError, match="407"):
                client.get(f"{site.url}/file", proxies={"https": f"http://{server.url.partition('@')[2]}"})
            assert site.requests == []
            assert client.get(f"{site.url}/file", proxies={"https": server.url}).text == "relayed"
            link = server.stdout.readline().split()[-1]
            assert [client.get(url).status_code for url in (link.partition("?")[0], link)] == [401, 200]


def test_a_weak_secret_is_refused(project):
    result = fakeazure("serve", "--host", "0.0.0.0", cwd=project, env={"FAKEAZURE_SECRET": "a"}, timeout=60)
    assert (result.returncode, "FAKEAZURE_SECRET must be 16 to 128" in result.stderr) == (2, True)


@pytest.mark.e2e
@pytest.mark.parametrize("options", [[], ["--host", "0.0.0.0"]], ids=["on loopback", "with a secret"])
def test_terraform_runs_in_such_a_shell(project, options):
    write_tree(project, {"main.tf": resource_group()})
    with serve(project, *options):
        result = shell("terraform apply -auto-approve; terraform plan -detailed-exitcode", project)
    assert result.returncode == 0, result.stderr
    assert result.stderr.count("azurerm 4.74.0") == 1


@pytest.mark.e2e
@pytest.mark.parametrize("stop", ["terminate", "kill"])
def test_terraform_stops_with_the_server(project, stop):
    write_tree(project, {"main.tf": HANGS_MIDWAY})
    command = ["sh", "-ec", f"{POINT_AT_THE_CLOUD}; terraform apply -auto-approve"]
    with serve(project) as server, subprocess.Popen(command, cwd=project) as apply:
        provisioner = pid_in(project / "pid")
        getattr(server, stop)()
    assert apply.returncode != 0
    eventually(lambda: not is_running(provisioner))
