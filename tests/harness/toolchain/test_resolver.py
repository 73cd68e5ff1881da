"""Choosing, installing and caching tools, against a small channel on loopback."""

import os
import subprocess
import sys
import time
import zipfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest
from rattler import Client

from azure_harness.errors import BadInput, EnvironmentFault
from azure_harness.terraform.configuration import read_configuration
from azure_harness.toolchain import Toolchain, ToolChoice
from azure_harness.toolchain.cache import this_platform
from tests.support.channel import archive, local_channel
from tests.support.trees import write_tree

AZURERM = 'provider "azurerm" {}'
PLATFORM = this_platform().terraform
RESOLVE_IN_A_PROCESS = """
import pathlib, sys
from azure_harness.terraform.configuration import read_configuration
from azure_harness.toolchain import Toolchain, ToolChoice
tools = Toolchain().resolve(read_configuration(pathlib.Path(sys.argv[1])), ToolChoice())
print(tools.describe(), "rattler" in sys.modules)
"""


@pytest.fixture(autouse=True)
def channel(monkeypatch, tmp_path):
    with local_channel(monkeypatch, tmp_path / "cache") as channel:
        yield channel


@pytest.fixture
def notices():
    return []


@pytest.fixture
def resolve(tmp_path, notices):
    def resolve(text=AZURERM, azurerm=None, state=(), **choice):
        configuration = read_configuration(write_tree(tmp_path / "root", {"main.tf": text}))
        choice = ToolChoice(providers={"azurerm": azurerm} if azurerm else {}, **choice)
        return Toolchain(notices.append).resolve(configuration, choice, state)

    return resolve


def pinned(azurerm, terraform=">= 0"):
    return f'terraform {{ required_version = "{terraform}" }}\nprovider "azurerm" {{ version = "{azurerm}" }}'


def requiring(source):
    return f'terraform {{\n required_providers {{\n it = {{ source = "{source}" }}\n }}\n}}'


def two_days_pass(monkeypatch):
    now = time.time
    monkeypatch.setattr(time, "time", lambda: now() + 2 * 24 * 60 * 60)


def resolve_in_a_process(root):
    command = [sys.executable, "-c", RESOLVE_IN_A_PROCESS, root]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip()


@pytest.mark.parametrize(
    ("text", "choice", "expected"),
    [
        (AZURERM, {}, "terraform 1.10.0, azurerm 4.74.0"),
        (pinned("~> 3.0, != 3.62.1", "< 1.10"), {}, "terraform 1.9.8, azurerm 3.62.0"),
        (AZURERM, {"version": "1.5", "azurerm": "3"}, "terraform 1.5.7, azurerm 3.62.1"),
        (pinned("< 3.10"), {"azurerm": "3"}, "terraform 1.10.0, azurerm 3.9.0"),
        ("", {"engine": "tofu", "azurerm": "v2.46.0"}, "tofu 1.9.1, azurerm 2.46.0"),
    ],
)
def test_the_newest_version_that_fits_is_installed(resolve, text, choice, expected):
    tools = resolve(text, **choice)
    assert tools.describe() == expected
    for tool in (tools, tools.providers["azurerm"]):
        assert subprocess.check_output([tool.binary], text=True).endswith(f" v{tool.version}\n")


def test_the_latest_build_of_a_version_is_taken(resolve, channel):
    channel.publish("terraform", "1.10.0", build=2)
    assert "build 2" in resolve().binary.read_text()


def test_providers_that_only_the_state_needs_are_installed(resolve):
    state = [
        'provider["registry.terraform.io/hashicorp/random"]',
        'provider["terraform.io/builtin/terraform"]',
    ]
    assert resolve(state=state).describe() == "terraform 1.10.0, azurerm 4.74.0, random 3.9.0"


@pytest.mark.parametrize(
    ("text", "choice", "message"),
    [
        (
            AZURERM,
            {"azurerm": "3.63.0"},
            "3.63.0 is not available. Nearest available: 3.62.0, 3.62.1, 4.74.0.",
        ),
        (AZURERM, {"version": "9"}, "terraform 9 is not available. Nearest available: 1.9.8, 1.10.0."),
        (AZURERM, {"version": "0.12.31"}, "too old: the oldest that works is 0.13.0"),
        (AZURERM, {"version": "newest"}, '"newest" is not a file, nor a version'),
        (AZURERM, {"azurerm": "3.x"}, '"3.x" is not a version'),
        (AZURERM, {"mirror": "no/such/mirror"}, "is not a folder"),
        (pinned("~> 3.0"), {"azurerm": "4"}, 'azurerm 4 breaks the constraint "~> 3.0" (main.tf:2)'),
        (pinned("~> 5.0"), {}, 'No available version of azurerm meets "~> 5.0" (main.tf:2). Nearest'),
        (requiring("Azure/azapi"), {}, "has no terraform-provider-azapi for this platform. To use your own"),
    ],
)
def test_what_cannot_be_met_is_bad_input(resolve, text, choice, message):
    with pytest.raises(BadInput) as caught:
        resolve(text, **choice)
    assert message in str(caught.value)


def test_a_provider_from_another_namespace_is_declared_a_stand_in(resolve, notices):
    assert resolve(requiring("fork/azurerm")).providers["azurerm"].address == "fork/azurerm"
    assert "azurerm for fork/azurerm" in notices[-1]


def test_a_wrong_checksum_leaves_nothing_in_the_cache(resolve, channel, tmp_path):
    channel.archives["terraform-1.10.0-0.tar.bz2"] = archive("bin/terraform", "tampered")
    with pytest.raises(EnvironmentFault, match=r"terraform 1\.10\.0 .* has the wrong checksum"):
        resolve()
    assert not [path for path in (tmp_path / "cache").rglob("terraform") if path.is_file()]


@pytest.mark.parametrize("served", [b"", b"not an archive"])
def test_a_listed_version_that_does_not_download_is_the_environments_fault(resolve, channel, served):
    channel.archives["terraform-1.10.0-0.tar.bz2"] = served
    with pytest.raises(EnvironmentFault, match=r"Cannot download terraform 1\.10\.0"):
        resolve()


def test_a_cut_download_is_named_and_the_next_one_works(resolve, channel):
    channel.cut.add("terraform-1.10.0-0.tar.bz2")
    with pytest.raises(EnvironmentFault, match=r"Cannot download terraform 1\.10\.0"):
        resolve()
    channel.cut.clear()
    assert subprocess.check_output([resolve().binary], text=True) == "Terraform v1.10.0\n"


def test_a_warm_start_needs_neither_rattler_nor_the_network(resolve, channel, tmp_path):
    resolve()
    channel.requests.clear()
    assert resolve_in_a_process(tmp_path / "root") == "terraform 1.10.0, azurerm 4.74.0 False"
    assert channel.requests == []


def test_the_index_is_refreshed_when_stale_or_lacking(resolve, channel, monkeypatch):
    resolve()
    channel.publish("terraform", "1.11.0")
    channel.publish("terraform-provider-azurerm", "4.75.0")
    assert resolve(azurerm="4.75").describe() == "terraform 1.10.0, azurerm 4.75.0"
    two_days_pass(monkeypatch)
    assert resolve().version == "1.11.0"


@pytest.mark.parametrize("index_is_stale", [False, True])
def test_offline_the_newest_cached_version_serves(resolve, channel, monkeypatch, index_is_stale):
    resolve(version="1.5.7", azurerm="3.9.0")
    channel.is_down = True
    if index_is_stale:
        two_days_pass(monkeypatch)
    assert resolve().describe() == "terraform 1.5.7, azurerm 3.9.0"
    # Rattler asks for several files at once and gives up at the first refusal, so requests of the run above
    # may still be on their way. Those of later runs are told apart by their agent.
    monkeypatch.setattr(Client, "default_client", partial(Client.default_client, user_agent="later"))
    resolve()
    assert "later" not in channel.agents
    with pytest.raises(EnvironmentFault, match=r"Cached versions of azurerm: 3\.9\.0"):
        resolve(azurerm="4")
    assert "later" in channel.agents
    channel.is_down = False
    assert resolve(azurerm="4").providers["azurerm"].version == "4.74.0"


def test_an_unreachable_channel_is_named_without_its_password(resolve, channel, monkeypatch):
    channel.is_down = True
    monkeypatch.setenv("FAKEAZURE_CHANNEL", channel.url.replace("//", "//user:hunter2@"))
    with pytest.raises(EnvironmentFault, match=f"Cannot reach the channel {channel.url}") as caught:
        resolve()
    assert "hunter2" not in str(caught.value)


def test_a_folder_can_be_the_channel(resolve, channel, monkeypatch, tmp_path):
    for name, data in channel.files().items():
        (tmp_path / "on disk" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "on disk" / name).write_bytes(data)
    monkeypatch.setenv("FAKEAZURE_CHANNEL", str(tmp_path / "on disk"))
    assert resolve().describe() == "terraform 1.10.0, azurerm 4.74.0"
    assert channel.requests == []


def test_a_damaged_index_is_fetched_again(resolve, tmp_path):
    resolve()
    indexes = list((tmp_path / "cache").glob("*/*/index/*/*.json"))
    for index, text in zip(indexes, ["{", '{"format": 1, "releases": 3}', "[]"], strict=True):
        index.write_text(text)
    assert resolve(azurerm="3").describe() == "terraform 1.10.0, azurerm 3.62.1"
    assert resolve().providers["azurerm"].version == "4.74.0"


def test_a_cache_that_cannot_be_written_is_the_environments_fault(resolve, tmp_path):
    (tmp_path / "cache").write_text("a file")
    with pytest.raises(EnvironmentFault, match=r"Cannot write to the cache .* FAKEAZURE_CACHE"):
        resolve()


@pytest.mark.parametrize("is_listed", [False, True])
def test_a_disk_that_takes_no_more_is_not_blamed_on_the_network(resolve, channel, tmp_path, is_listed):
    write_tree(tmp_path / "root", {"main.tf": AZURERM})
    if is_listed:
        resolve(version="1.5.7")
    limit = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (20, 20))"
    command = [sys.executable, "-B", "-c", limit + RESOLVE_IN_A_PROCESS, tmp_path / "root"]
    said = subprocess.run(command, capture_output=True, text=True, check=False).stderr.splitlines()[-1]
    assert "Cannot write to the cache" in said
    assert "File too large" in said
    assert "network" not in said


def test_a_provider_that_is_chosen_and_not_used_is_pointed_out(tmp_path, notices):
    configuration = read_configuration(write_tree(tmp_path / "root", {"main.tf": AZURERM}))
    tools = Toolchain(notices.append).resolve(configuration, ToolChoice(providers={"azapi": "2.0.0"}))
    assert list(tools.providers) == ["azurerm"]
    assert "A version of azapi was chosen, but this module has no such provider." in notices


def test_racing_threads_and_processes_download_each_tool_once(channel, tmp_path):
    root = write_tree(tmp_path / "root", {"main.tf": AZURERM})
    toolchain = Toolchain()

    def resolve_in_a_thread(root):
        return toolchain.resolve(read_configuration(root), ToolChoice()).describe()

    with ThreadPoolExecutor(6) as pool:
        answers = list(pool.map(lambda racer: racer(root), [resolve_in_a_process, resolve_in_a_thread] * 3))
    assert all(answer.startswith("terraform 1.10.0, azurerm 4.74.0") for answer in answers)
    assert len(channel.downloads()) == 2


def test_the_users_own_binary_is_asked_what_it_is(resolve, channel, tmp_path):
    binary = write_tree(tmp_path, {"mine": "#!/bin/sh\necho OpenTofu v1.12.0-dev"}) / "mine"
    with pytest.raises(BadInput, match=r"Cannot run .*mine: Permission denied"):
        resolve("", version=str(binary))
    binary.chmod(0o755)
    tools = resolve('terraform { required_version = ">= 1.12" }', version=str(binary))
    assert (tools.describe(), tools.binary, channel.requests) == ("tofu 1.12.0-dev", binary, [])
    with pytest.raises(BadInput, match="breaks the constraint"):
        resolve('terraform { required_version = "< 1.12" }', version=str(binary))
    binary.write_text("#!/bin/sh\necho something else")
    with pytest.raises(BadInput, match="neither Terraform nor OpenTofu"):
        resolve("", version=str(binary))


def test_the_users_mirror_comes_before_the_channel_in_either_layout(resolve, tmp_path):
    home = tmp_path / "mirror/registry.terraform.io"
    unpacked = f"hashicorp/azurerm/3.1.0/{PLATFORM}/terraform-provider-azurerm_v3.1.0_x5"
    write_tree(home, {unpacked: "unpacked", "Azure/azapi/index.json": "{}"})
    (home / unpacked).chmod(0o755)
    for version, platform in [("2.0.0", PLATFORM), ("2.1.0-beta", PLATFORM), ("2.2.0", "windows_386")]:
        with zipfile.ZipFile(
            home / f"Azure/azapi/terraform-provider-azapi_{version}_{platform}.zip", "w"
        ) as zip:
            zip.writestr("LICENSE", "")
            zip.writestr("terraform-provider-azapi_v2", "packed")
    tools = resolve(f"{requiring('azure/azapi')}\n{AZURERM}", mirror=home.parent)
    assert tools.describe() == "terraform 1.10.0, azapi 2.0.0, azurerm 3.1.0"
    assert tools.providers["azurerm"].binary == home / unpacked
    assert tools.providers["azapi"].binary.read_text() == "packed"
    assert os.access(tools.providers["azapi"].binary, os.X_OK)
    assert resolve(azurerm="4", mirror=home.parent).providers["azurerm"].version == "4.74.0"


def test_the_private_mirror_links_exactly_the_resolved_providers(resolve, tmp_path):
    earlier = resolve(azurerm="3").write_cli_config(tmp_path / "cli")
    tools = resolve()
    config = tools.write_cli_config(tmp_path / "cli")
    assert config == tools.write_cli_config(tmp_path / "cli") != earlier
    links = sorted(config.parent.rglob("terraform-provider-*"))
    assert [link.parts[-6] for link in links] == ["registry.opentofu.org", "registry.terraform.io"]
    assert {link.readlink() for link in links} == {tools.providers["azurerm"].binary}


def test_one_choice_is_laid_over_another():
    base = ToolChoice(version="1.15.5", providers={"azurerm": "2", "random": "3"})
    assert ToolChoice(providers={"azurerm": "4"}).over(base) == ToolChoice(
        version="1.15.5", providers={"azurerm": "4", "random": "3"}
    )
    assert ToolChoice("terraform").over(base).version == "1.15.5"
    assert ToolChoice("tofu").over(base).version is None
