"""--allow-host, against stand-ins on loopback."""

import hashlib
import json
import sys
from base64 import b64encode

import pytest

from azure_harness.runtime.sandbox.sandbox import Sandbox
from azure_harness.toolchain import ToolChoice
from azure_harness.toolchain.cache import this_platform
from fake_azure import Cloud
from tests.support.cli import fakeazure
from tests.support.outside import ADDRESS, proxy_to, secure_site, zipped
from tests.support.signing import Publisher
from tests.support.trees import write_tree

REGISTRY, FILES = "registry.example.test", "files.example.test"
GET = """
import sys, urllib.error, urllib.request
try:
    print(len(urllib.request.urlopen(sys.argv[1]).read()))
except urllib.error.HTTPError as error:
    print("status", error.code)
"""


@pytest.fixture
def site(tmp_path):
    with secure_site(tmp_path / "ca.pem", REGISTRY, FILES) as site:
        site.files["/big"] = b"x" * 3_000_000
        yield site


def outer_network(proxy_url, ca_file):
    proxies = {"https_proxy": proxy_url, "all_proxy": "", "no_proxy": ""}
    return {
        **proxies,
        **{name.upper(): value for name, value in proxies.items()},
        "SSL_CERT_FILE": str(ca_file),
    }


@pytest.mark.parametrize(
    ("hosts", "ca", "answer", "notice"),
    [
        ((ADDRESS,), "ca.pem", "3000000", ""),
        ((FILES,), "ca.pem", "status 501", ""),
        ((ADDRESS,), "none.pem", "status 502", "certificate verify failed"),
    ],
)
def test_only_an_allowed_host_that_the_system_trusts_is_reached(
    tmp_path, monkeypatch, site, hosts, ca, answer, notice
):
    for name, value in outer_network("", tmp_path / ca).items():
        monkeypatch.setenv(name, value)
    notices = []
    with Sandbox(Cloud(), ToolChoice(hosts=hosts), home=tmp_path / "home", notify=notices.append) as sandbox:
        outcome = sandbox.run([sys.executable, "-c", GET, f"{site.url}/big"], cwd=tmp_path)
    assert outcome.output.strip() == answer
    assert bool(site.requests) == answer.isdigit()
    assert notice in "".join(notices)


@pytest.mark.parametrize("command", [["exec", "true"], ["check", "."], ["run"], ["serve"]])
def test_every_command_refuses_to_allow_azure(tmp_path, command):
    done = fakeazure(command[0], "--allow-host", "*.azure.com", *command[1:], cwd=tmp_path, timeout=60)
    assert (done.returncode, "can never be allowed" in done.stderr) == (2, True)


def stock_registry(site):
    """A module that needs the null provider, and a provider that only this registry has."""
    system, _, machine = this_platform().terraform.partition("_")
    name, publisher = f"terraform-provider-own_1.2.0_{system}_{machine}.zip", Publisher()
    archive = zipped({"terraform-provider-own_v1.2.0": "#!/bin/sh\n"})
    sums = f"{hashlib.sha256(archive).hexdigest()}  {name}\n".encode()
    platform = {"os": system, "arch": machine}
    documents = {
        "/.well-known/terraform.json": {"providers.v1": "/p/"},
        "/p/team/own/versions": {
            "versions": [{"version": "1.2.0", "protocols": ["5.0"], "platforms": [platform]}]
        },
        f"/p/team/own/1.2.0/download/{system}/{machine}": {
            **platform,
            "filename": name,
            "download_url": f"https://{FILES}/{name}",
            "shasums_url": f"https://{FILES}/sums",
            "shasums_signature_url": f"https://{FILES}/sums.sig",
            "shasum": hashlib.sha256(archive).hexdigest(),
            "signing_keys": {"gpg_public_keys": [{"ascii_armor": publisher.armoured_key()}]},
        },
    }
    site.files |= {path: json.dumps(document).encode() for path, document in documents.items()}
    site.files |= {f"/{name}": archive, "/sums": sums, "/sums.sig": publisher.sign(sums)}
    site.files["/thing.zip"] = zipped({"main.tf": 'resource "null_resource" "a" {}\n'})


@pytest.mark.e2e
def test_a_remote_module_and_another_provider_come_through_the_users_proxy(tmp_path, site):
    stock_registry(site)
    cache = tmp_path / "cache"  # The stand-in's provider must not stay in the real one.
    env = {"FAKEAZURE_CACHE": cache}
    warm_up = write_tree(tmp_path / "warm-up", {"main.tf": 'resource "null_resource" "a" {}\n'})
    assert fakeazure("exec", "terraform", "init", cwd=warm_up, env=env).returncode == 0
    root = write_tree(
        tmp_path / "root", {"main.tf": f'module "a" {{ source = "https://{FILES}/thing.zip" }}\n'}
    )

    with proxy_to(site) as proxy:
        env |= outer_network(f"http://ci:s3cret@{proxy.address}", tmp_path / "ca.pem")

        def run(command, *args):
            done = fakeazure(command, *args, cwd=root, env=env)
            assert "s3cret" not in done.stdout + done.stderr
            return done.returncode, done.stdout + done.stderr

        for command in (["check", "."], ["exec", "terraform", "init"]):
            status, said = run(*command)
            assert (status, f"add --allow-host {FILES}." in said) == (2, True), said
        assert not proxy.requests
        for command in (["check", "."], ["exec", "terraform", "init"]):
            status, said = run(command[0], "--allow-host", FILES, *command[1:])
            assert status == 0, said

        own = f'terraform {{\n required_providers {{\n own = {{ source = "{REGISTRY}/team/own" }}\n }}\n}}\n'
        write_tree(root, {"own.tf": own})
        status, said = run("exec", "--allow-host", REGISTRY, "terraform", "init")
        assert (status, f"add --allow-host {FILES}." in said) == (2, True), said
        status, said = run("exec", "--allow-host", "*.example.test", "terraform", "init")
        assert (status, "own 1.2.0" in said) == (0, True), said

    login = f"Basic {b64encode(b'ci:s3cret').decode()}"
    assert set(proxy.requests) == {(f"{FILES}:443", login), (f"{REGISTRY}:443", login)}
